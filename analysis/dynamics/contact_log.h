#pragma once

#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

#include "analysis/dynamics/vec2.h"

namespace tactus::dynamics {

struct Exchange;
struct Stride;

enum class ContactOutcome : char {
    Bounced,
    Slid,
    Stuck,   ///< friction or a string held the point, though the body may roll, tip or swing
    Rested,  ///< too slow to bounce, or lying still
};

/// An impact, or a stretch of lasting contact with one outcome.
struct TrueContact {
    double t = 0;
    std::optional<double> end;  ///< of a lasting contact
    std::size_t body = 0;
    std::size_t other = 0;  ///< past the scene's bodies come its strings
    ContactOutcome outcome = ContactOutcome::Bounced;
    bool slipping = false;
    Vec2 point;   ///< at `t`
    Vec2 normal;  ///< the way that `body` is pushed
    double normalImpulse = 0;
    double frictionImpulse = 0;  ///< along perpendicular(normal)
    double approach = 0;         ///< normal speeds at `t`, before and after
    double departure = 0;
};

/// Turns the impulses of every stride into a list that people can read.
class ContactLog {
public:
    static constexpr std::size_t mostRows = 100'000;

    explicit ContactLog(double restingSpeed) : restingSpeed_(restingSpeed) {}

    void add(const Stride& stride);

    /// In time order, up to `end`.
    [[nodiscard]] std::vector<TrueContact> finish(double end);
    /// When the list became full, if it did.
    [[nodiscard]] std::optional<double> fullAt() const { return fullAt_; }

private:
    /// A pair's open row, and what it has done since its outcome last agreed with that row.
    struct Lasting {
        TrueContact settled;
        std::optional<TrueContact> candidate;
    };

    void addLoad(const Exchange& load, double from, double to);
    void close(const Lasting& lasting);
    void keep(const TrueContact& contact);

    double restingSpeed_;
    std::vector<TrueContact> rows_;
    std::unordered_map<std::size_t, Lasting> open_;
    std::optional<double> fullAt_;
};

}  // namespace tactus::dynamics
