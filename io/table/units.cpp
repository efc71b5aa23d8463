#include "io/table/units.h"

#include <QString>
#include <array>

#include "analysis/core/length_units.h"

namespace tactus::io {
namespace {

struct UnitSpellings {
    Unit unit;
    std::string_view words;
};

using Measures = Unit::Measures;

constexpr Unit lengthUnit(std::string_view symbol) {
    return {symbol, Measures::Length, *metresPer(symbol)};
}

constexpr std::array<UnitSpellings, 14> knownUnits{{
    {lengthUnit("m"), "m meter meters metre metres metros mètres м"},
    {lengthUnit("cm"), "cm centimeter centimeters centimetre centimetres см"},
    {lengthUnit("mm"), "mm millimeter millimeters millimetre millimetres мм"},
    {lengthUnit("µm"), "μm um micron microns micrometer micrometers micrometres"},
    {lengthUnit("in"), "in inch inches"},
    {lengthUnit("ft"), "ft foot feet"},
    {{"px", Measures::Pixels}, "px pix pixel pixels píxeles"},
    {{"s", Measures::Time, 1}, "s sec secs second seconds sek sekunden seg segundos secondes с 秒"},
    {{"ms", Measures::Time, 1e-3}, "ms msec millis millisecond milliseconds мс"},
    {{"us", Measures::Time, 1e-6}, "us μs usec micros microsecond microseconds"},
    {{"ns", Measures::Time, 1e-9}, "ns nsec nanos nanosecond nanoseconds"},
    {{"min", Measures::Time, 60}, "min minute minutes"},
    {{"h", Measures::Time, 3600}, "h hr hour hours"},
    {{"frame", Measures::Frames}, "frame frames"},
}};

}  // namespace

std::optional<Unit> unitNamed(std::string_view word) {
    const std::string folded = foldedWord(word);
    for (const auto& [unit, words] : knownUnits) {
        if (isOneOf(folded, words)) {
            return unit;
        }
    }
    return std::nullopt;
}

std::string unitSymbol(std::string_view word) {
    const auto unit = unitNamed(word);
    return std::string(unit ? unit->symbol : word);
}

std::string foldedWord(std::string_view word) {
    return QString::fromUtf8(word)
        .normalized(QString::NormalizationForm_KC)
        .toLower()
        .trimmed()
        .toStdString();
}

bool isOneOf(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        const std::string_view candidate = words.substr(0, words.find(' '));
        if (candidate == word) {
            return true;
        }
        words.remove_prefix(std::min(candidate.size() + 1, words.size()));
    }
    return false;
}

}  // namespace tactus::io
