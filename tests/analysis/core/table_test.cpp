#include "analysis/layout/cells.h"
#include "tests/support/suite.h"

namespace tactus::layout {

class TableTest : public QObject {
    Q_OBJECT

    static std::string written(double value) {
        return Table{.columns = {{}}, .rows = {{.cells = {value}}}}.textAt(0, 0).str();
    }

private slots:
    void onlyTheCellsThatAreReadAreComputed() {
        int computed = 0;
        const auto cellAt = [&](std::size_t row, std::size_t column) -> Cell {
            ++computed;
            return static_cast<double>((10 * row) + column);
        };
        const auto keyAt = [](std::size_t row) { return std::to_string(row); };
        const Table table = columnsOf(
            {.columns = {{"a"}, {"b"}, {"c"}}, .rows = Rows(100'000, cellAt, keyAt)}, {0, 2});
        QCOMPARE(table.columns.back().id, "c");
        QCOMPARE(table.rows.find("70000"), std::optional<std::size_t>(70'000));
        QVERIFY(table.rows.cell(70'000, 1) == Cell(700'002.0));
        QCOMPARE(computed, 1);

        const Table copy = firstRowsOf(table, 2);
        QVERIFY(copy.rows.size() == 2 && copy.rows.cell(1, 1) == Cell(12.0));
        QCOMPARE(computed, 5);
    }

    void aColumnWithOneValueIsKept() {
        const Table table =
            withoutEmptyColumns({.columns = {{"gaps"}, {"late"}, {"blank"}, {"beyond"}},
                                 .rows = {{.cells = {missing, missing, std::string()}},
                                          {.cells = {Cell(), 1.0, Text()}}}});
        QCOMPARE(table.columns.size(), 1U);
        QCOMPARE(table.textAt(0, 0).str(), "–");
        QCOMPARE(table.textAt(1, 0).str(), "1");
    }

    void aRoundedValueKeepsItsZeros() {
        QCOMPARE(written(2.31004), "2.310");
        QCOMPARE(written(-0.0645001), "-0.06450");
        QCOMPARE(written(0.5), "0.5");
        QCOMPARE(written(44100), "44100");
        QCOMPARE(written(0), "0");
    }
};

TACTUS_SUITE(TableTest)

}  // namespace tactus::layout

#include "table_test.moc"
