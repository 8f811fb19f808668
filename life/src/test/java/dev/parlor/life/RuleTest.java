package dev.parlor.life;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.FormatException;
import dev.parlor.testkit.Fuzz;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RuleTest implements AnyPopulations {
  @Test
  void conwaysRuleHasManySpellings() {
    for (String text :
        List.of("B3/S23", "b3s23", "S23/B3", "s32b3", "23/3", "Life", "LIFE", " B3 / S23\r\n")) {
      assertEquals(Rule.conway(), Rule.parse(text), text);
    }
  }

  @Test
  void aMissingHalfIsEmpty() {
    for (String text : List.of("B2/S", "B2", "B2/", "/2", "S/B2")) {
      assertEquals(Rule.of(Set.of(2), Set.of()), Rule.parse(text), text);
    }
    assertEquals(Rule.of(Set.of(), Set.of(0, 8)), Rule.parse("S08"));
  }

  @Test
  void anUnsupportedRuleIsRefusedByName() {
    assertRefused("B03/S23", "B0");
    assertRefused("23/03", "B0");
    assertRefused("B39/S23", "9 neighbors");
    assertRefused("B2/S34H", "hexagonal");
    assertRefused("B2/S013V", "von Neumann");
    assertRefused("B2-a/S12", "non-totalistic");
    assertRefused("B3/S23-q4z", "non-totalistic");
    assertRefused("345/2/4", "Generations");
    assertRefused("B2/S/C3", "Generations");
    assertRefused("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life");
    assertRefused("WireWorld", "rule tables");
    assertRefused("LifeHistory", "rule tables");
    assertRefused("3", "B/S notation");
    assertRefused("", "B/S notation");
    assertRefused("B3/S23:T8,8", "grid");
  }

  private static void assertRefused(String text, String cause) {
    String message = assertThrows(FormatException.class, () -> Rule.parse(text)).getMessage();
    assertTrue(message.contains(cause) && message.contains('"' + text + '"'), message);
  }

  @Property
  void aRuleParsesItsOwnText(@ForAll("rules") Rule rule) {
    assertEquals(rule, Rule.parse(rule.toString()));
  }

  @Test
  void damagedRulesAreRefusedCleanly() {
    Fuzz.text(List.of("B3/S23", "23/36", "s23b3", "Life", "B2-a/S12:T8,8"), Rule::parse);
  }
}
