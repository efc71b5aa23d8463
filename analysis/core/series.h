#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace tactus {

/// Marks a sample that was not seen.
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

/// A column of numbers that never changes. Copies and slices share their storage, so readers,
/// analyses and plots pass ten million samples around for nothing.
class Series {
public:
    Series() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a finished vector is a series.
    Series(std::vector<double> values)
        : storage_(std::make_shared<const std::vector<double>>(std::move(values))),
          values_(*storage_) {}

    [[nodiscard]] Series slice(std::size_t first, std::size_t count) const {
        Series result = *this;
        result.values_ = values_.subspan(first, count);
        return result;
    }

    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] bool empty() const { return values_.empty(); }
    [[nodiscard]] const double* data() const { return values_.data(); }
    [[nodiscard]] const double* begin() const { return data(); }
    [[nodiscard]] const double* end() const { return data() + size(); }
    [[nodiscard]] double front() const { return values_.front(); }
    [[nodiscard]] double back() const { return values_.back(); }
    double operator[](std::size_t index) const { return values_[index]; }

    /// The same storage, not merely equal values.
    [[nodiscard]] bool isSameAs(const Series& other) const {
        return data() == other.data() && size() == other.size();
    }

private:
    std::shared_ptr<const std::vector<double>> storage_;
    std::span<const double> values_;
};

/// A closed stretch of time or of any other axis. The default is everything.
struct Range {
    double from = -std::numeric_limits<double>::infinity();
    double to = std::numeric_limits<double>::infinity();

    [[nodiscard]] double length() const { return to - from; }
    [[nodiscard]] bool contains(double value) const { return from <= value && value <= to; }
    bool operator==(const Range&) const = default;
};

}  // namespace tactus
