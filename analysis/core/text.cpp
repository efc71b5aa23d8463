#include "analysis/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tactus {
namespace {

int magnitudeOf(double value) {
    return static_cast<int>(std::floor(std::log10(std::abs(value))));
}

std::string filledIn(const std::string& pattern, const std::vector<Text>& parts,
                     const Language& language) {
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && slot < std::min<std::size_t>(parts.size(), 9)) {
            result += parts[slot].str(language);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

}  // namespace

Text::Text(Kind kind, std::string characters, std::vector<Text> parts)
    : kind_(kind), characters_(std::move(characters)), parts_(std::move(parts)) {}

Text Text::verbatim(std::string text) {
    return {Kind::Verbatim, std::move(text)};
}

Text Text::number(double value, int digits) {
    constexpr double largestPlain = 1e12;
    if (std::abs(value) >= std::pow(10.0, digits) - 0.5 && std::abs(value) < largestPlain) {
        return fixed(value, 0);
    }
    return {Kind::Number, fmt::format("{:.{}g}", value + 0.0, digits)};
}

Text Text::fixed(double value, int decimals) {
    auto digits = fmt::format("{:.{}f}", value, decimals);
    if (digits.starts_with('-') && digits.find_first_not_of("-0.") == std::string::npos) {
        digits.erase(0, 1);
    }
    return {Kind::Number, std::move(digits)};
}

Text Text::measured(double value, double sigma) {
    if (!std::isfinite(sigma) || sigma <= 0) {
        return number(value);
    }
    constexpr int mostDecimals = 9;
    const int decimals = std::clamp(-magnitudeOf(sigma / 3), 0, mostDecimals);
    return joined({fixed(value, decimals), fixed(sigma, decimals)}, " ± ");
}

Text Text::joined(std::vector<Text> parts, std::string separator) {
    return parts.empty() ? Text() : Text(Kind::List, std::move(separator), std::move(parts));
}

Text Text::arg(Text value) const {
    Text result = *this;
    result.parts_.push_back(std::move(value));
    return result;
}

std::string Text::str(const Language& language) const {
    std::string result;
    switch (kind_) {
        case Kind::Verbatim:
            return characters_;
        case Kind::Number:
            result = characters_;
            if (const auto point = result.find('.'); point != std::string::npos) {
                result.replace(point, 1, language.decimalPoint);
            }
            break;
        case Kind::Sentence:
            return filledIn(
                language.translate ? language.translate(characters_.c_str()) : characters_, parts_,
                language);
        case Kind::List:
            for (const Text& part : parts_) {
                result += (&part == parts_.data() ? "" : characters_) + part.str(language);
            }
            break;
    }
    return result;
}

Text tr(const char* source) {
    return {Text::Kind::Sentence, source};
}

Text counted(std::size_t count, const Text& one, const Text& many) {
    return (count == 1 ? one : many).arg(count);
}

}  // namespace tactus
