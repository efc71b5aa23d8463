#include "io/table/units.h"

#include <QString>
#include <array>

namespace tactus::io {
namespace {

struct UnitSpellings {
    Unit unit;
    std::string_view words;
};

using Measures = Unit::Measures;

constexpr std::array<UnitSpellings, 16> knownUnits{{
    {{"m", Measures::Length, 1}, "m meter meters metre metres metros mètres м"},
    {{"km", Measures::Length, 1e3}, "km"},
    {{"cm", Measures::Length, 1e-2}, "cm centimeter centimeters centimetre centimetres см"},
    {{"mm", Measures::Length, 1e-3}, "mm millimeter millimeters millimetre millimetres мм"},
    {{"µm", Measures::Length, 1e-6}, "μm um micron microns micrometer micrometers micrometres"},
    {{"nm", Measures::Length, 1e-9}, "nm"},
    {{"in", Measures::Length, 0.0254}, "in inch inches"},
    {{"ft", Measures::Length, 0.3048}, "ft foot feet"},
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
