#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSlider>
#include <QTableView>
#include <nlohmann/json.hpp>

#include "tests/app/window/driver.h"
#include "tests/support/bounces.h"
#include "tests/support/suite.h"

namespace tactus::app {

class ViewsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> user;

    void openDrop() { user->drop({user->write("drop.csv", testing::bounceTable())}); }

private slots:
    void init() { user = std::make_unique<Driver>(); }
    void cleanup() { user.reset(); }

    void aFileOpensFromTheMenu() {
        user->answerFileDialog(user->write("drop.csv", testing::bounceTable()));
        user->press("Ctrl+O");
        QCOMPARE(user->table().rows.size(), testing::dropBounces);
        QVERIFY2(user->answer().contains("0.80") || user->answer().contains("0.79"),
                 qPrintable(user->answer()));
    }

    void anExampleOpensFromTheStartPage() {
        user->click(user->find("example-impacts-bounces"));
        QVERIFY(user->window.windowTitle().startsWith("synthetic-"));
        QVERIFY(!user->table().rows.empty());
    }

    void aDraggedThresholdIsOneStepToUndo() {
        openDrop();
        user->click(user->find("setting-detector"));
        QTest::keyClicks(QApplication::focusWidget(), "v2");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        user->settle();
        QCOMPARE(user->settings().text("detector"), "v2");
        const Settings before = user->settings();
        const int steps = user->workspace.history().count();

        const auto& drawn = user->figure("signal")->figurePainter();
        const double aboveEveryPeak = drawn.viewport().y.toValue(drawn.viewport().area.top() + 2);
        user->dragHandle("signal", 0, aboveEveryPeak);
        QVERIFY(user->table().rows.empty());
        QCOMPARE_NEAR(drawn.plot()->handles[0].value / aboveEveryPeak, 1, 0.1);
        QCOMPARE(user->workspace.history().count(), steps + 1);

        user->press("Ctrl+Z");
        QVERIFY(user->settings() == before);
        QCOMPARE(user->table().rows.size(), testing::dropBounces);
        user->press("Ctrl+Shift+Z");
        QVERIFY(user->table().rows.empty());
    }

    void aBandEdgeIsDragged() {
        std::string rows = "t,leftHand@pole\n";
        for (int i = 0; i < 400; ++i) {
            rows += fmt::format("{},{}\n", i / 100.0,
                                i < 50 || i >= 350 ? 0.3
                                : i / 100 == 2     ? 0.17
                                                   : 0.05);
        }
        user->drop({user->write("hand.csv", rows)});
        QCOMPARE(user->table().rows.size(), 2U);
        user->dragHandle("selected-distance-leftHand@pole", 1, 0.23);
        QCOMPARE(user->table().rows.size(), 1U);
    }

    void twoDetectorsAreComparedOnLinkedAxes() {
        openDrop();
        user->enter(user->find("setting-compare"), "v1,v2");
        QVERIFY2(user->answer().contains("v1") && user->answer().contains("v2"),
                 qPrintable(user->answer()));
        QCOMPARE(user->table().rows.size(), testing::dropBounces);
        user->press("Ctrl++");
        const Range left = user->figure("position")->figurePainter().viewport().x.values();
        QVERIFY(left.length() < 1.5);
        QVERIFY(left == user->figure("second-position")->figurePainter().viewport().x.values());
    }

    void aMatrixCellShowsItsCorrelation() {
        user->drop(user->example("sync", "six-phones"));
        const auto hits = user->figure("matrix")->figurePainter().hits();
        const widgets::Hit& cell = hits.at(7);
        user->click(user->figure("matrix"), cell.rect.center());
        QCOMPARE(user->view().selection(), cell.key);
        QVERIFY(user->figure("correlation")->isVisible());

        user->clickText("Triangles");
        user->clickRow(0);
        const widgets::Keys lit = user->view().lit();
        const auto isLit = [&](const widgets::Hit& hit) { return lit.contains(hit.key); };
        QCOMPARE(std::ranges::count_if(hits, isLit), 3);
    }

    void keysWalkThroughTheEvents() {
        openDrop();
        user->press("N");
        user->press("N");
        QCOMPARE_NEAR(user->view().cursor(), 1.3, 1e-3);
        QVERIFY(user->view().visibleTime()->length() < 2);
        user->press("P");
        QCOMPARE_NEAR(user->view().cursor(), 0.5, 1e-3);
        user->press("Right");
        QCOMPARE_NEAR(user->view().cursor(), 0.5 + (1.0 / 120), 1e-3);
        user->press("F");
        QVERIFY(!user->view().visibleTime());
    }

    void theViewsFollowWhenARejectionSelectsTheNextEvent() {
        openDrop();
        user->clickRow(1);
        user->clickText("Reject");
        QCOMPARE_NEAR(user->view().cursor(), 1.94, 1e-3);
        QVERIFY(user->view().visibleTime()->contains(2.4));
    }

    void aFailureToOpenIsForgottenOnceTheFileOpens() {
        user->drop({user->write("drop.csv", "t,x,y\n0,0,0\n1,1,1\n")});
        QVERIFY(user->notices().contains("Too few samples"));
        openDrop();
        QCOMPARE(user->notices(), "");
    }

    void everyFigureOnShowHasANameOfItsOwn() {
        user->click(user->find("example-spans-pole-routine"));
        QStringList names;
        for (const widgets::FigureView* view : user->window.documentView()->figureViews()) {
            names << view->accessibleName();
        }
        QVERIFY2(names.size() > 3 && !names.contains("") && names.removeDuplicates() == 0,
                 qPrintable(names.join('|')));
    }

    void twoCursorsMeasureAndChooseARange() {
        openDrop();
        widgets::FigureView* plot = user->figure("position");
        const auto at = [&](double t) {
            return plot->figurePainter().viewport().ruleAt(layout::Along::X, t).center();
        };
        user->click(plot, at(0.9));
        user->click(plot, at(2.2), Qt::ShiftModifier);
        QCOMPARE_NEAR(*user->view().secondCursor() - user->view().cursor(), 1.3, 0.02);
        QVERIFY(user->find<QLabel>("cursors")->text().contains("apart by 1."));
        user->press("Ctrl+R");
        QCOMPARE(user->table().rows.size(), 2U);
    }

    void theWheelZoomsRoundThePointerAndDraggingPans() {
        openDrop();
        widgets::FigureView* plot = user->figure("position");
        const widgets::Viewport& viewport = plot->figurePainter().viewport();
        const QPointF pixel = viewport.ruleAt(layout::Along::X, 1).center();
        QWheelEvent notches(pixel, plot->mapToGlobal(pixel), {}, {0, 720}, {}, {},
                            Qt::NoScrollPhase, false);
        QApplication::sendEvent(plot, &notches);
        user->settle();
        QVERIFY(viewport.x.values().length() < 1);
        QCOMPARE_NEAR(viewport.x.toValue(pixel.x()), 1, 1e-9);
        user->drag(plot, pixel, pixel - QPointF(60, 0));
        QCOMPARE_NEAR(viewport.x.toValue(pixel.x() - 60), 1, 0.005);
    }

    void aSortedTableIsCopiedAsShown() {
        openDrop();
        const auto columns = user->table().columns;
        const auto time = static_cast<int>(std::ranges::find(columns, "t", &layout::Column::id) -
                                           columns.begin());
        QHeaderView* header = user->find<QTableView>("table")->horizontalHeader();
        for (int clicks = 0; clicks < 2; ++clicks) {
            user->click(header->viewport(), QPointF(header->sectionViewportPosition(time) + 12, 8));
        }
        user->press("Ctrl+C");
        const QStringList lines =
            QGuiApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 5);
        QCOMPARE_NEAR(lines[1].split('\t')[time].toDouble(), 2.452, 1e-3);
    }

    void theResultIsExported() {
        openDrop();
        user->answerFileDialog(user->path("result"));
        user->press("Alt+F, E, J");
        QCOMPARE(Json::parse(user->read("result.json").toStdString()).at("events").size(),
                 testing::dropBounces);
    }

    void aFigureIsSavedAsVectorsOrPixels() {
        openDrop();
        for (const auto& [name, start] :
             {std::pair("plot.svg", "<?xml"), {"plot.pdf", "%PDF"}, {"plot.png", "\x89PNG"}}) {
            user->answerFileDialog(user->path(name));
            user->window.exports().exportFigure(*user->figure("position"));
            user->settle();
            QVERIFY2(user->read(name).startsWith(start), name);
        }
        QVERIFY(user->read("plot.svg").contains("Time (s)"));
    }

    void everyControlHasANameAndEverySettingATip() {
        openDrop();
        int controls = 0;
        for (const QWidget* widget :
             user->window.findChildren<QWidget*>(QRegularExpression("^setting-"))) {
            QVERIFY2(
                !widget->accessibleName().isEmpty() && !widget->accessibleDescription().isEmpty(),
                qPrintable(widget->objectName()));
            QVERIFY(widget->focusPolicy() & Qt::TabFocus);
            ++controls;
        }
        QVERIFY(controls > 20);
        QVERIFY(user->window.minimumSizeHint().boundedTo({1280, 720}) ==
                user->window.minimumSizeHint());
    }

    void aFocusedSliderKeepsItsArrowKeys() {
        openDrop();
        user->find("setting-k-slider")->setFocus();
        user->press("Right");
        QVERIFY(user->settings().has("k") && !user->view().placedCursor());
    }

    void theDarkThemeReachesThePlots() {
        openDrop();
        const auto paper = [&] {
            return user->figure("position")->grab().toImage().pixelColor(2, 2);
        };
        user->press("Alt+V, T, D");
        QCOMPARE(paper(), widgets::Theme::dark().paper);
        user->press("Alt+V, T, L");
        QCOMPARE(paper(), widgets::Theme::light().paper);
    }
};

TACTUS_SUITE(ViewsTest)

}  // namespace tactus::app

#include "views_test.moc"
