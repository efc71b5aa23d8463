#include <rapidcheck.h>

#include <QImage>
#include <random>

#include "tests/support/suite.h"
#include "widgets/plot/figure_painter.h"

namespace tactus::widgets {
namespace {

struct Drawn {
    FigurePainter figure;
    QImage image{QSize(600, 300), QImage::Format_RGB32};

    explicit Drawn(layout::Plot plot, const Look& look = {}) {
        layout::Layout layout{.figures = {{.id = "plot", .content = std::move(plot)}}};
        figure.setFigure(std::make_shared<Presentation>(std::move(layout)), {.leftMargin = 60});
        image.fill(Qt::white);
        QPainter painter(&image);
        figure.paintOnPaper(painter, image.rect(), look);
    }

    [[nodiscard]] bool isInkedNear(const layout::Point& point) const {
        const QPoint centre = figure.viewport().map(point).toPoint();
        const QImage patch = image.copy(QRect(centre - QPoint(2, 2), QSize(5, 5)));
        for (int i = 0; i < 25; ++i) {
            if (patch.pixelColor(i % 5, i / 5).saturation() > 100) {
                return true;
            }
        }
        return false;
    }
};

}  // namespace

class PlotTest : public QObject {
    Q_OBJECT

private slots:
    void thePyramidAgreesWithAPlainScan() {
        QVERIFY(rc::check([](unsigned seed) {
            std::mt19937 random(seed);
            std::vector<double> values(random() % 9000);
            for (double& value : values) {
                value = random() % 7 == 0 ? missing : double(random());
            }
            const std::size_t last = random() % (values.size() + 1);
            const std::size_t first = random() % (last + 1);
            Range scanned = noRange;
            for (std::size_t i = first; i < last; ++i) {
                scanned = {std::fmin(scanned.from, values[i]), std::fmax(scanned.to, values[i])};
            }
            RC_ASSERT(MinMaxPyramid(values).extremes(first, last) == scanned);
        }));
    }

    void oneSpikeAmongAMillionSamplesIsDrawnAndAGapIsNot() {
        std::vector<double> values(1'000'000, 0.0);
        values[123'457] = 1;
        std::fill_n(values.begin() + 600'000, 100'000, missing);
        const Drawn drawn({.traces = {{.y = values}}});
        QVERIFY(drawn.isInkedNear({123'457, 0.99}));
        QVERIFY(drawn.isInkedNear({500'000, 0}));
        QVERIFY(!drawn.isInkedNear({650'000, 0}));
    }

    void imageCoordinatesPointDownAtEqualScales() {
        const Drawn drawn({.space = layout::Plot::Space::Plane,
                           .y = {.reversed = true},
                           .shapes = {{.points = {{0, 0}, {10, 40}}}}});
        const QPointF step =
            drawn.figure.viewport().map({1, 1}) - drawn.figure.viewport().map({0, 0});
        QVERIFY(step.y() > 0);
        QCOMPARE_NEAR(step.x(), step.y(), 1e-9);
    }

    void nothingIsDrawnOutsideThePlotArea() {
        const layout::Plot plot{.shapes = {{.points = {{-1e9, -1e9}, {1e9, 1e9}}}}};
        const Drawn drawn(plot, {.zoom = {.x = Range{0, 1}, .y = Range{0, 1}}});
        QVERIFY(drawn.isInkedNear({0.5, 0.5}));
        QVERIFY(!drawn.isInkedNear({-0.04, -0.04}));
    }

    void oddDataStillGetsUsableAxes() {
        constexpr double huge = std::numeric_limits<double>::infinity();
        const std::vector<std::vector<double>> cases{
            {}, {0, 0}, {missing}, {1e300, -1e300}, {huge, 1}, {1.3e9, 1.3e9 + 1e-6}, {-5, 1e-300}};
        for (const auto& values : cases) {
            for (const bool logarithmic : {false, true}) {
                const Drawn drawn({.y = {.logarithmic = logarithmic}, .traces = {{.y = values}}});
                const Range y = drawn.figure.viewport().y.values();
                QVERIFY(std::isfinite(y.length()) && y.length() > 0 &&
                        (!logarithmic || y.from > 0));
            }
        }
    }

    void plotsOfOneAxisLineUpAndShareTheirNumbers() {
        const layout::Plot inTime{.x = layout::timeAxis()};
        const layout::Layout layout{.figures = {{.id = "track", .content = inTime},
                                                {.id = "histogram", .beside = true, .size = 0.25},
                                                {.id = "timeline", .content = inTime}}};
        const auto placed =
            pagesOf(layout, layout::Figure::Panel::Time, QFontMetricsF(figureFont()))
                .at(0)
                .placements;
        QVERIFY(placed[0].across == placed[2].across);
        QCOMPARE_NEAR(placed[0].across.to, 0.8, 1e-12);
        QVERIFY(!placed[0].showsXNumbers && placed[1].showsXNumbers && placed[2].showsXNumbers);
    }
};

TACTUS_SUITE(PlotTest)

}  // namespace tactus::widgets

#include "plot_test.moc"
