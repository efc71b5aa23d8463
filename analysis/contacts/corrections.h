#pragma once

#include <string>
#include <vector>

#include "analysis/contacts/script.h"

namespace tactus::contacts {

/// A user's change to one span. It names the span by its pairing and a time within it, so it
/// still finds it after the thresholds have moved its ends.
struct Correction {
    enum class Verb : char { Add, MoveStart, MoveEnd, Split, Merge, Retype, Reject, Annotate };

    Verb verb = Verb::Reject;
    Pairing pairing;
    double at = 0;      ///< s; where Split cuts and Add starts
    std::string value;  ///< the time for MoveStart, MoveEnd and Add's end; the type; the note

    /// "VERB PAIRING at TIME[: VALUE]", such as "move-end leftFoot@floor at 3.2: 3.45".
    [[nodiscard]] std::string written() const;
    /// Throws UsageError.
    static Correction parsed(const std::string& entry);
};

/// A time as corrections write it.
std::string writtenTime(double t);

/// Applies them in order, within `time`. Merge joins a span with the next of its pairing, and a
/// span that is added or moved swallows what it covers. Those that find no span are `unmatched`.
std::vector<Span> corrected(std::vector<Span> spans, const std::vector<Correction>& corrections,
                            Range time, std::vector<Correction>& unmatched);

}  // namespace tactus::contacts
