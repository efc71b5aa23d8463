#include "analysis/retarget/plan.h"

#include <algorithm>

#include "analysis/retarget/sweep.h"
#include "analysis/retarget/violations.h"

namespace tactus::retarget {
namespace {

constexpr double planningRateHz = 15;
constexpr std::array firstStiffnesses{3.0, 15.0, 80.0};
constexpr std::array laterStiffnesses{15.0, 80.0};
/// m by which a grip must be missed at that stiffness to count as out of reach.
constexpr double outOfReachM = 0.003;

class Planner {
public:
    Planner(Problem& problem, double easingS)
        : problem_(problem),
          sweep_{.stride = std::max<std::size_t>(
                     1, std::lround(1 / (planningRateHz * typicalStep(problem.copied().t)))),
                 .easingS = easingS,
                 .stiffnesses = firstStiffnesses},
          plan_{.corrections = std::vector<Correction>(problem.copied().size(), Correction::Zero()),
                .shortfalls = std::vector<double>(problem.holds().size())} {}

    Plan run(const Progress& progress) && {
        solveUntilGripsHold(progress.part(0, 0.6));
        fixOpenPlaces();
        // Fixed feet may put a grip out of reach that walking feet did not.
        solveUntilGripsHold(progress.part(0.6, 1));
        fixOpenPlaces();
        return std::move(plan_);
    }

private:
    void solveUntilGripsHold(const Progress& progress) {
        double left = 1;
        do {
            sweepTake(problem_, sweep_, plan_.corrections, progress.part(1 - left, 1 - left / 2));
            sweep_.stiffnesses = laterStiffnesses;
            left /= 2;
        } while (widenMissedGrips());
    }

    [[nodiscard]] Joints jointsAt(std::size_t row) const {
        return problem_.corrected(row, plan_.corrections[row]).joints();
    }

    [[nodiscard]] double worstMiss(const Hold& hold) const {
        double worst = 0;
        for (const Hold::Frame& frame : hold.frames) {
            if (frame.row % sweep_.stride == 0) {
                worst = std::max(worst, Violations({&hold, &frame}, jointsAt(frame.row)).metres());
            }
        }
        return worst;
    }

    /// Says whether any grip got more room.
    bool widenMissedGrips() {
        bool widened = false;
        for (std::size_t index = 0; index < problem_.holds().size(); ++index) {
            Hold& hold = problem_.holds()[index];
            if (hold.type != contacts::ContactType::PoleGrip ||
                hold.latitude == Latitude::Anywhere) {
                continue;
            }
            const double miss = worstMiss(hold);
            if (miss <= outOfReachM) {
                continue;
            }
            if (hold.latitude == Latitude::Envelope) {
                hold.latitude = Latitude::Band;
                hold.along = hold.band;
            } else {
                hold.latitude = Latitude::Anywhere;
                hold.along = hold.rod->extent;
                plan_.shortfalls[index] = miss;
            }
            hold.isOpen = widened = true;
        }
        return widened;
    }

    /// At the mean of where the joint went while it was free.
    void fixOpenPlaces() {
        for (Hold& hold : problem_.holds()) {
            if (hold.isOpen) {
                hold.shift = meanShiftOf(
                    hold, [&](std::size_t row) { return jointsAt(row)[indexOf(hold.joint)]; });
                hold.isOpen = false;
            }
        }
    }

    Problem& problem_;
    Sweep sweep_;
    Plan plan_;
};

}  // namespace

Plan planHolds(Problem& problem, double easingS, const Progress& progress) {
    return Planner(problem, easingS).run(progress);
}

}  // namespace tactus::retarget
