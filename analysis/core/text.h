#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace tactus {

/// How a Text becomes characters. The default is English with a decimal point.
struct Language {
    std::function<std::string(const char* source)> translate;
    std::string decimalPoint = ".";
};

/// Words for people, kept untranslated until they are shown. Needs no Qt.
///
///     tr("%1 has only %2 samples.").arg(track.name).arg(count)
class Text {
public:
    Text() = default;

    /// A name, unit or other text that is never translated and never searched for %1.
    static Text verbatim(std::string text);
    /// `digits` significant digits, without an exponent for everyday sizes.
    static Text number(double value, int digits = 4);
    static Text fixed(double value, int decimals);
    /// "0.812 ± 0.003": the value is rounded to suit its uncertainty.
    static Text measured(double value, double sigma);
    static Text joined(std::vector<Text> parts, std::string separator = ", ");

    /// Each call fills the next of %1 to %9.
    [[nodiscard]] Text arg(Text value) const;
    [[nodiscard]] Text arg(std::string value) const { return arg(verbatim(std::move(value))); }
    [[nodiscard]] Text arg(double value, int digits = 4) const {
        return arg(number(value, digits));
    }
    [[nodiscard]] Text arg(std::integral auto value) const { return arg(std::to_string(value)); }

    [[nodiscard]] bool empty() const { return kind_ == Kind::Verbatim && characters_.empty(); }
    [[nodiscard]] std::string str(const Language& language = {}) const;

    bool operator==(const Text&) const = default;

private:
    enum class Kind : char { Verbatim, Number, Sentence, List };

    Text(Kind kind, std::string characters, std::vector<Text> parts = {});
    friend Text tr(const char* source);

    Kind kind_ = Kind::Verbatim;
    std::string characters_;
    std::vector<Text> parts_;
};

/// Marks a string literal for translation.
Text tr(const char* source);

/// `one` or `many`, with the count as %1.
Text counted(std::size_t count, const Text& one, const Text& many);

}  // namespace tactus
