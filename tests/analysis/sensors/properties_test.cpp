#include <rapidcheck.h>

#include <Eigen/Core>
#include <algorithm>

#include "analysis/sensors/whitener.h"
#include "tests/analysis/sensors/scenes.h"
#include "tests/support/suite.h"

namespace tactus::sensors {

class SensorPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void undoingAResponseGivesTheDriveBack() {
        QVERIFY(rc::check([](bool integrates) {
            const Response response{.tau = *rc::gen::inRange(0, 2000) / 10.0,
                                    .integrates = integrates};
            const auto counts = *rc::gen::container<std::vector<int>>(20, rc::gen::inRange(-9, 9));
            const std::vector<double> drive =
                driveOf(respond({counts.begin(), counts.end()}, response), response);
            for (std::size_t i = 0; i < drive.size(); ++i) {
                RC_ASSERT(std::abs(drive[i] - counts[i + responseMemory]) < 1e-8);
            }
        }));
    }

    void whitenedReadoutNoiseHasUnitCovariance() {
        QVERIFY(rc::check([](bool integrates) {
            constexpr Eigen::Index length = 12;
            const Response response{.tau = *rc::gen::inRange(0, 500) / 10.0,
                                    .integrates = integrates};
            // Row k is what a unit error in reading k does to the drive.
            Eigen::MatrixXd errors(length + responseMemory, length);
            for (Eigen::Index k = 0; k < errors.rows(); ++k) {
                std::vector<double> readings(errors.rows());
                readings[k] = 1;
                std::ranges::copy(driveOf(readings, response), errors.row(k).begin());
            }
            Whitener(response, 0, length).apply(errors);
            RC_ASSERT(errors.transpose().lazyProduct(errors).isIdentity(1e-8));
        }));
    }

    void theOrderOfColumnsAndTheirUnitsDoNotMatter() {
        QVERIFY(rc::check([] {
            const double velocity = *rc::gen::inRange(30, 200) / 10.0 * *rc::gen::element(-1, 1);
            Scene scene{.pulses = {{0.5, velocity}}, .noise = 0, .rows = 1000};
            std::ranges::shuffle(scene.positions, std::mt19937(*rc::gen::arbitrary<unsigned>()));
            for (std::size_t i = 0; i < scene.positions.size(); ++i) {
                scene.gains.push_back(std::pow(10, *rc::gen::inRange(-12, 12)));
            }
            RC_ASSERT(std::abs((onlyPulse(scene.measured()).velocity / velocity) - 1) < 1e-4);
        }));
    }
};

TACTUS_SUITE(SensorPropertiesTest)

}  // namespace tactus::sensors

#include "properties_test.moc"
