#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tactus::io {

struct Unit {
    enum class Measures : char { Length, Pixels, Time, Frames };

    std::string_view symbol;
    Measures measures;
    double size = 1;  ///< in metres or seconds

    [[nodiscard]] bool isOfTime() const {
        return measures == Measures::Time || measures == Measures::Frames;
    }
};

/// The unit that a symbol or a word such as "Millimeters" names, in any letter case.
std::optional<Unit> unitNamed(std::string_view word);

/// The usual symbol of a known unit; any other word as it is.
std::string unitSymbol(std::string_view word);

/// Lower case, with full-width and other compatibility forms made plain: the form in which the
/// words of a header are compared.
std::string foldedWord(std::string_view word);

/// Whether `word` is one of the space-separated `words`.
bool isOneOf(std::string_view word, std::string_view words);

}  // namespace tactus::io
