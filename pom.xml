<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.parlor</groupId>
  <artifactId>parlor-parent</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>Parlor</name>
  <description>Five classic games as an embeddable library: immutable states, rule engines, solvers and bots.</description>

  <modules>
    <module>core</module>
    <module>life</module>
    <module>dots</module>
    <module>solitaire</module>
    <module>labyrinth</module>
    <module>empire</module>
    <module>benchmarks</module>
    <module>docs/examples</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>

    <guava.version>33.8.0-jre</guava.version>
    <gson.version>2.15.0</gson.version>
    <jspecify.version>1.0.1</jspecify.version>
    <junit.version>5.14.5</junit.version>
    <jqwik.version>1.9.3</jqwik.version>
    <zjsonpatch.version>7.5.2</zjsonpatch.version>
    <jline.version>3.30.6</jline.version>
    <jmh.version>1.37</jmh.version>
    <errorprone.version>2.42.0</errorprone.version>
    <nullaway.version>0.14.4</nullaway.version>

    <errorprone.options>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -XepOpt:NullAway:OnlyNullMarked=true</errorprone.options>
    <!-- JUnit tags left out of a run. The slow profile clears it. -->
    <test.excludedTags>slow</test.excludedTags>
    <!-- Most tests are too short to repay the optimizing compiler. The slow profile turns it on again. -->
    <test.jitOptions>-XX:TieredStopAtLevel=1</test.jitOptions>
    <test.jvmOptions/>
    <api.interfacesMayGrow>true</api.interfacesMayGrow>
  </properties>

  <!-- Consumers import this POM as a BOM, so it manages Parlor's own artifacts and nothing else. -->
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.parlor</groupId>
        <artifactId>parlor-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.parlor</groupId>
        <artifactId>parlor-dots</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.parlor</groupId>
        <artifactId>parlor-labyrinth</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.parlor</groupId>
        <artifactId>parlor-life</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.parlor</groupId>
        <artifactId>parlor-solitaire</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.parlor</groupId>
        <artifactId>parlor-empire</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.parlor</groupId>
        <artifactId>parlor-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>${guava.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>${junit.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- An independent JSON Patch, with Jackson, by which the contract suite checks ours. -->
    <dependency>
      <groupId>io.fabric8</groupId>
      <artifactId>zjsonpatch</artifactId>
      <version>${zjsonpatch.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <!-- Core and the games name this plugin, which fails on any use of the JDK that Android lacks. -->
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>animal-sniffer-maven-plugin</artifactId>
          <version>1.28</version>
          <configuration>
            <signature>
              <groupId>com.toasttab.android</groupId>
              <artifactId>gummy-bears-api-34</artifactId>
              <version>0.12.0</version>
            </signature>
          </configuration>
          <executions>
            <execution>
              <id>android</id>
              <goals>
                <goal>check</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <arg>-Xlint:all,-processing</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>${errorprone.version}</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>${nullaway.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${errorprone.options} -Xep:NullAway:ERROR</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <compilerArgs combine.children="append">
                <arg>${errorprone.options} -Xep:NullAway:OFF</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <!-- On the module path, the service that seeds jqwik is silently lost. -->
          <useModulePath>false</useModulePath>
          <excludedGroups>${test.excludedTags}</excludedGroups>
          <argLine>-Xmx2g -XX:+UseSerialGC ${test.jitOptions} ${test.jvmOptions}</argLine>
        </configuration>
      </plugin>

      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <doclint>all</doclint>
          <failOnWarnings>true</failOnWarnings>
          <notimestamp>true</notimestamp>
          <quiet>true</quiet>
          <detectOfflineLinks>false</detectOfflineLinks>
          <additionalJOptions>
            <additionalJOption>-J-XX:TieredStopAtLevel=1</additionalJOption>
          </additionalJOptions>
          <!-- Each module exports one package. The rest is not API. -->
          <excludePackageNames>dev.parlor.*.*</excludePackageNames>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <palantirJavaFormat>
              <version>2.103.0</version>
              <style>GOOGLE</style>
              <formatJavadoc>true</formatJavadoc>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>slow</id>
      <properties>
        <test.excludedTags/>
        <test.jitOptions/>
      </properties>
    </profile>

    <!-- Only these two profiles build parlor-spark, so that nobody else downloads Spark. -->
    <profile>
      <id>spark</id>
      <modules>
        <module>spark</module>
      </modules>
    </profile>
    <profile>
      <id>spark-local</id>
      <modules>
        <module>spark</module>
      </modules>
      <properties>
        <skipTests>true</skipTests>
        <spotless.check.skip>true</spotless.check.skip>
        <maven.javadoc.skip>true</maven.javadoc.skip>
      </properties>
      <build>
        <defaultGoal>package</defaultGoal>
      </build>
    </profile>

    <!-- .ci/compare-api sets the property to a directory with an earlier commit's jars. -->
    <profile>
      <id>compare-api</id>
      <activation>
        <property>
          <name>api.earlier</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${api.earlier}/${project.artifactId}.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                <!-- The exported packages alone, without those below them. -->
                <includes>
                  <include>dev.parlor.core</include>
                  <include>dev.parlor.life</include>
                  <include>dev.parlor.dots</include>
                  <include>dev.parlor.solitaire</include>
                  <include>dev.parlor.labyrinth</include>
                  <include>dev.parlor.empire</include>
                </includes>
                <includeExclusively>true</includeExclusively>
                <!-- Game and Bot are the only interfaces that users implement. The rest are sealed, and may grow. -->
                <overrideCompatibilityChangeParameters>
                  <overrideCompatibilityChangeParameter>
                    <compatibilityChange>METHOD_ADDED_TO_INTERFACE</compatibilityChange>
                    <binaryCompatible>true</binaryCompatible>
                    <sourceCompatible>${api.interfacesMayGrow}</sourceCompatible>
                    <semanticVersionLevel>MINOR</semanticVersionLevel>
                  </overrideCompatibilityChangeParameter>
                </overrideCompatibilityChangeParameters>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>cmp</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The profiles of the same names in docs/examples and benchmarks run the programs. -->
    <profile>
      <id>tour</id>
      <properties>
        <skipTests>true</skipTests>
        <spotless.check.skip>true</spotless.check.skip>
      </properties>
      <build>
        <defaultGoal>install</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>bench</id>
      <properties>
        <skipTests>true</skipTests>
        <spotless.check.skip>true</spotless.check.skip>
      </properties>
      <build>
        <defaultGoal>install</defaultGoal>
      </build>
    </profile>
  </profiles>
</project>
