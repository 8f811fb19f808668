<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlor</groupId>
    <artifactId>parlor-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>parlor-life</artifactId>
  <name>Parlor Life</name>
  <description>Conway's Game of Life and its relatives: patterns, files, a tiled engine, HashLife and a soup census.</description>

  <properties>
    <!-- With the module present, the tests can run each path with and without it. -->
    <test.jvmOptions>--add-modules=jdk.incubator.vector</test.jvmOptions>
    <!-- The Vector API is many times slower without the optimizing compiler. -->
    <test.jitOptions/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>parlor-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Any use of an incubator module draws a warning that JDK 17 cannot turn off alone,
           so the classes that use the Vector API are compiled apart, without javac's lint. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/GeneratedLoop.java</exclude>
                <exclude>**/VectorBatch.java</exclude>
                <exclude>**/VectorKernel.java</exclude>
                <exclude>**/VectorWindows.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>vector-api</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/GeneratedLoop.java</include>
                <include>**/VectorBatch.java</include>
                <include>**/VectorKernel.java</include>
                <include>**/VectorWindows.java</include>
                <include>module-info.java</include>
              </includes>
              <useIncrementalCompilation>false</useIncrementalCompilation>
              <compilerArgs combine.self="override">
                <arg>-Xlint:none</arg>
                <arg>-implicit:none</arg>
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=dev.parlor.life=jdk.incubator.vector</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>${errorprone.options} -Xep:NullAway:ERROR</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <configuration>
          <annotations>
            <annotation>dev.parlor.life.kernel.NotOnAndroid</annotation>
          </annotations>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
