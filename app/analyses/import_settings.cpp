#include "app/analyses/import_settings.h"

#include <sstream>

#include "analysis/core/error.h"
#include "analysis/core/length_units.h"
#include "io/table/limits.h"

namespace tactus::app {
namespace {

using Kind = Setting::Kind;

Setting::Choice asInTheFile() {
    return {.value = "auto", .label = tr("As the file says")};
}

std::vector<Setting::Choice> unitChoices(const std::vector<std::string>& units) {
    std::vector<Setting::Choice> choices{asInTheFile()};
    for (const std::string& unit : units) {
        choices.push_back({.value = unit, .label = Text::verbatim(unit)});
    }
    return choices;
}

std::string chosenOverTheFile(const Settings& settings, const std::string& name) {
    const std::string value = settings.text(name);
    return value == asInTheFile().value ? "" : value;
}

std::vector<std::string> splitAtCommas(const std::string& text) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, ',');) {
        parts.push_back(part);
    }
    return parts;
}

}  // namespace

std::vector<Setting> importSettings() {
    const std::string automatic = asInTheFile().value;
    std::vector<Setting> settings{
        {.name = "fps",
         .label = tr("Frame rate"),
         .help = tr("Turns frame numbers into seconds. Without it, a file that has no clock is "
                    "analysed in frames."),
         .unit = "Hz",
         .allowed = io::frameRates},
        {.name = "unit",
         .kind = Kind::Choice,
         .label = tr("Length unit"),
         .help = tr("Says which unit the file's lengths are in. The numbers are not converted."),
         .initial = automatic,
         .choices = unitChoices(positionUnits())},
        {.name = "y-down",
         .kind = Kind::Flag,
         .label = tr("y points down"),
         .help = tr("The positions are image coordinates. This is the default for pixels."),
         .applies = [](const Settings& now) { return !now.flag("y-up"); }},
        {.name = "y-up",
         .kind = Kind::Flag,
         .label = tr("y points up, even in pixels"),
         .help = tr("For pixel positions that count upwards from the bottom of the image."),
         .applies = [](const Settings& now) { return !now.flag("y-down"); }},
        {.name = "time-unit",
         .kind = Kind::Choice,
         .label = tr("Time unit"),
         .help =
             tr("The unit of a table's time column. Seconds, unless its header says otherwise."),
         .initial = automatic,
         .choices = unitChoices({"s", "ms", "us", "ns", "min", "h"})},
        {.name = "columns",
         .kind = Kind::Text,
         .label = tr("Columns"),
         .help = tr("Says what each column of a table holds, in order: t, frame, track, x, y, z, "
                    "NAME_x, any other name for a channel, or - to leave it out."),
         .placeholder = "t,x,y,-"},
        {.name = "decimal",
         .kind = Kind::Choice,
         .label = tr("Decimal mark"),
         .help = tr("Says whether 1,234 is a little over one or a little over a thousand."),
         .initial = automatic,
         .choices = {asInTheFile(),
                     {.value = "point", .label = tr("Point")},
                     {.value = "comma", .label = tr("Comma")}}},
        {.name = "sheet",
         .kind = Kind::Text,
         .label = tr("Sheet"),
         .help = tr("The sheet of a workbook to read. By default, the one that holds numbers."),
         .placeholder = "NAME"},
        {.name = "min-likelihood",
         .label = tr("Least likelihood"),
         .help = tr("A point that its tracker scored lower than this becomes a gap. By default 0.6 "
                    "for DeepLabCut, and no point is left out otherwise."),
         .allowed = {.from = 0, .to = 1}}};
    for (Setting& setting : settings) {
        setting.section = Setting::Section::Import;
    }
    return settings;
}

Settings importKey(const Settings& settings) {
    std::vector<std::string> names;
    for (const Setting& setting : importSettings()) {
        names.push_back(setting.name);
    }
    return settings.only(names);
}

io::ImportOptions importOptionsOf(const Settings& settings) {
    if (settings.flag("y-down") && settings.flag("y-up")) {
        throw UsageError(tr("Give --y-down or --y-up, not both."));
    }
    io::ImportOptions options{.fps = settings.optionalNumber("fps"),
                              .unit = chosenOverTheFile(settings, "unit"),
                              .timeUnit = chosenOverTheFile(settings, "time-unit"),
                              .columns = splitAtCommas(settings.text("columns")),
                              .sheet = settings.text("sheet"),
                              .minLikelihood = settings.optionalNumber("min-likelihood")};
    if (settings.flag("y-down") || settings.flag("y-up")) {
        options.yDown = settings.flag("y-down");
    }
    if (const std::string mark = chosenOverTheFile(settings, "decimal"); !mark.empty()) {
        options.decimalComma = mark == "comma";
    }
    return options;
}

}  // namespace tactus::app
