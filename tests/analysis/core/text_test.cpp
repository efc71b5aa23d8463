#include "analysis/core/text.h"

#include "tests/support/suite.h"

namespace tactus {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsStayText() {
        const Text text = tactus::tr("%2 and %1").arg("%2").arg(3);
        QCOMPARE(text.str(), "3 and %2");
    }

    void numbersAloneFollowTheLanguage() {
        const Text text = Text::joined({Text::verbatim("a.csv"), Text::number(0.25)}, " ");
        QCOMPARE(text.str({.decimalPoint = ","}), "a.csv 0,25");
    }

    void valuesAreRoundedToTheirUncertainty() {
        QCOMPARE(Text::measured(0.81234, 0.0034).str(), "0.812 ± 0.003");
        QCOMPARE(Text::measured(0.81234, 0.0014).str(), "0.8123 ± 0.0014");
        QCOMPARE(Text::number(123456.7).str(), "123457");
        QCOMPARE(Text::fixed(-0.0001, 2).str(), "0.00");
    }
};

TACTUS_SUITE(TextTest)

}  // namespace tactus

#include "text_test.moc"
