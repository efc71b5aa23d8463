#include "io/table/cell_values.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <optional>
#include <string>

namespace tactus::io {
namespace {

using ValueKind = CellValue::Kind;

bool isDecimalDigit(char character) {
    return character >= '0' && character <= '9';
}

std::optional<double> plainNumber(std::string_view text, char mark) {
    double value = 0;
    const char* begin = text.data();
    const char* end = begin + text.size();
    const auto read = fast_float::from_chars_advanced(
        begin, end, value, fast_float::parse_options(fast_float::chars_format::general, mark));
    return read.ec == std::errc() && read.ptr == end ? std::optional(value) : std::nullopt;
}

CellValue numberOrGap(std::optional<double> value) {
    if (!value) {
        return {};
    }
    return std::isfinite(*value) ? CellValue{ValueKind::Number, *value} : CellValue{ValueKind::Gap};
}

bool meansNoValue(std::string_view cell) {
    constexpr std::array<std::string_view, 13> words{
        "", "na", "n/a", "<na>", "null", "none", "nil", "-", "--", "–", "—", "?", "\uFFFD"};
    const auto sameLetter = [](char written, char lower) {
        return written == lower || (written >= 'A' && written <= 'Z' && written + 32 == lower);
    };
    return isSpreadsheetError(cell) || std::ranges::any_of(words, [&](std::string_view word) {
               return std::ranges::equal(cell, word, sameLetter);
           });
}

/// Typographic signs as their plain forms. Java writes ×10^ for E in Swedish.
std::string withPlainSigns(std::string_view cell) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> plainForms{
        {{"−", "-"},
         {"–", "-"},
         {"×10^", "e"},
         {"\u00A0", ""},
         {"\u202F", ""},
         {"\u2009", ""},
         {"’", ""},
         {"\u200E", ""}}};
    std::string text(cell.substr(cell.starts_with('+') ? 1 : 0));
    for (const auto& [typographic, plain] : plainForms) {
        for (std::size_t at = 0; (at = text.find(typographic, at)) != std::string::npos;) {
            text.replace(at, typographic.size(), plain);
        }
    }
    return text;
}

/// A whole number in groups of three, such as -12,345,678.
bool isGrouped(std::string_view text, char mark) {
    constexpr std::size_t group = 4;
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    if (text.size() <= group || text.size() % group == 0 || text.front() == '0') {
        return false;
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        if ((text.size() - i) % group == 0 ? text[i] != mark : !isDecimalDigit(text[i])) {
            return false;
        }
    }
    return true;
}

char otherMark(char mark) {
    return mark == '.' ? ',' : '.';
}

CellValue readWrittenNumber(std::string text, const CellStyle& style) {
    const char sureMark = decimalMarkOf(text);
    const char mark = sureMark != 0 ? sureMark : style.decimalMark;
    const char thousands = otherMark(mark);
    if (isGrouped(std::string_view(text).substr(0, text.find(mark)), thousands)) {
        if (sureMark == 0 && !style.hasThousands && std::ranges::count(text, thousands) == 1) {
            return {ValueKind::TwoWays, plainNumber(text, thousands).value_or(missing)};
        }
        text.erase(std::remove(text.begin(), text.end(), thousands), text.end());
    }
    return numberOrGap(plainNumber(text, mark));
}

/// Removes leading digits from `text`; `missing` if there are none.
double takeDigits(std::string_view& text, std::size_t most = 9) {
    const auto count = std::min(
        most,
        static_cast<std::size_t>(std::ranges::find_if_not(text, isDecimalDigit) - text.begin()));
    const double value = plainNumber(text.substr(0, count), '.').value_or(missing);
    text.remove_prefix(count);
    return value;
}

bool takeOneOf(std::string_view& text, std::string_view characters) {
    const bool found = !text.empty() && characters.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

double takeFraction(std::string_view& text) {
    const std::size_t before = text.size();
    const double digits = takeDigits(text, before);
    return digits / std::pow(10.0, static_cast<double>(before - text.size()));
}

CellValue takeClock(std::string_view& text, const CellStyle& style) {
    double seconds = takeDigits(text);
    int fields = 1;
    for (; fields < 3 && takeOneOf(text, ":"); ++fields) {
        const double sixtieths = takeDigits(text, 2);
        seconds = sixtieths <= 60 ? (60 * seconds) + sixtieths : missing;
    }
    ValueKind kind = ValueKind::Clock;
    if (text.size() == std::string_view(":ff").size() && takeOneOf(text, ":")) {
        kind = ValueKind::Timecode;
        seconds =
            (seconds * std::round(style.timecodeRate) + takeDigits(text)) / style.timecodeRate;
    } else if (takeOneOf(text, ".,:")) {
        seconds += takeFraction(text);
    }
    return fields > 1 && std::isfinite(seconds) ? CellValue{kind, seconds} : CellValue{};
}

/// Seconds ahead of UTC.
double takeZone(std::string_view& text) {
    takeOneOf(text, " ");
    const double sign = text.starts_with('-') ? -1 : 1;
    if (takeOneOf(text, "Z") || !takeOneOf(text, "+-")) {
        return 0;
    }
    const double hours = takeDigits(text, 2);
    takeOneOf(text, ":");
    return sign * 60 * (60 * hours + (text.empty() ? 0 : takeDigits(text, 2)));
}

CellValue readDate(std::string_view text, const CellStyle& style) {
    const double year = takeDigits(text, 4);
    const double month = takeOneOf(text, "-/") ? takeDigits(text, 2) : missing;
    const double day = takeOneOf(text, "-/") ? takeDigits(text, 2) : missing;
    if (std::isnan(year + month + day) || !takeOneOf(text, "T ")) {
        return {};
    }
    const auto date =
        std::chrono::year(static_cast<int>(year)) / static_cast<int>(month) / static_cast<int>(day);
    const bool hasSeconds = text.size() > 5 && text[5] == ':';
    const double clock = takeClock(text, style).value * (hasSeconds ? 1 : 60);
    const double seconds = clock - takeZone(text);
    if (!date.ok() || !text.empty() || std::isnan(seconds)) {
        return {};
    }
    const auto days = static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count());
    return {ValueKind::Date, ((days - style.firstDay) * secondsPerDay) + seconds};
}

CellValue readClock(std::string_view text, const CellStyle& style) {
    if (text.size() > 4 && (text[4] == '-' || text[4] == '/')) {
        return readDate(text, style);
    }
    const double sign = takeOneOf(text, "-") ? -1 : 1;
    CellValue clock = takeClock(text, style);
    clock.value *= sign;
    return text.empty() ? clock : CellValue{};
}

}  // namespace

CellValue readCell(std::string_view cell, const CellStyle& style) {
    if (const auto value = plainNumber(cell, style.decimalMark)) {
        return numberOrGap(value);
    }
    if (meansNoValue(cell)) {
        return {ValueKind::Gap};
    }
    constexpr std::size_t longestNumber = 64;
    if (cell.size() > longestNumber) {
        return {};
    }
    std::string text = withPlainSigns(cell);
    return text.find(':') != std::string::npos ? readClock(text, style)
                                               : readWrittenNumber(std::move(text), style);
}

char decimalMarkOf(std::string_view number) {
    const std::size_t last = number.find_last_of(".,");
    if (last == std::string_view::npos || last + 1 == number.size()) {
        return 0;
    }
    const char mark = number[last];
    if (!isGrouped(number, mark)) {
        return mark;
    }
    return number.find(mark) < last ? otherMark(mark) : '\0';
}

bool isSpreadsheetError(std::string_view cell) {
    constexpr std::array<std::string_view, 9> notAvailable{
        "#N/A", "#NA", "#NV", "#N/D", "#N/B", "#I/T", "#SAKNAS", "#Н/Д", "#YOK"};
    return cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?') ||
                                     std::ranges::find(notAvailable, cell) != notAvailable.end());
}

}  // namespace tactus::io
