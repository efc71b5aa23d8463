#pragma once

#include <iosfwd>
#include <memory>
#include <span>
#include <vector>

#include "io/table/read_tables.h"

namespace tactus::io {

/// A table of channels whose rows are read as they arrive, by the same rules as readChannels().
/// Memory stays constant. Throws InputError, which names `name` and the line.
class ChannelStream {
public:
    /// Waits for the header and the first two rows.
    ChannelStream(std::istream& input, const std::filesystem::path& name,
                  const ImportOptions& options);
    ~ChannelStream();

    /// The names, units and provenance; there are no values.
    [[nodiscard]] const ChannelSet& header() const;

    /// Waits for the next row; false at the end. A row without a new time is skipped, and a
    /// clock that goes back is refused.
    bool next();
    [[nodiscard]] double time() const;
    /// One for each channel; a gap is `missing`.
    [[nodiscard]] std::span<const double> values() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tactus::io
