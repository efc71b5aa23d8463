#include "app/analyses/retarget/settings.h"

#include <sstream>

#include "analysis/core/error.h"
#include "app/analyses/import_settings.h"
#include "app/analyses/spans/script_stages.h"
#include "app/analyses/take/take_reader.h"

namespace tactus::app {
namespace {

constexpr Range allowedScale{.from = 0.2, .to = 5};

Setting scaleSlider(const std::string& part, Text label, Text help) {
    return {.name = part,
            .label = std::move(label),
            .help = std::move(help),
            .initial = 1.0,
            .allowed = allowedScale,
            .slider = Range{0.5, 1.5},
            .applies = [part](const Settings& now) {
                return now.text("scale").find(part) == std::string::npos;
            }};
}

std::vector<Setting> bodySettings() {
    using Kind = Setting::Kind;
    using Section = Setting::Section;
    const auto withBody = [](const Settings& now) { return !now.text("body").empty(); };
    return {
        scaleSlider("arms", tr("Arms"),
                    tr("Multiplies the length of the upper arms and forearms.")),
        scaleSlider("legs", tr("Legs"),
                    tr("Multiplies the length of the thighs and shins, and with it the stride.")),
        scaleSlider("trunk", tr("Trunk"),
                    tr("Multiplies the length of the spine and the width of shoulders and hips.")),
        {.name = "scale",
         .kind = Kind::Text,
         .label = tr("Scales"),
         .help = tr("The arms, legs and trunk in one option."),
         .placeholder = "arms=0.9,legs=0.95,trunk=1",
         .applies = [](const Settings& now) { return !now.text("scale").empty(); }},
        {.name = "body",
         .kind = Kind::File,
         .label = tr("Other skeleton"),
         .help = tr("A BVH, FBX or glTF file whose skeleton performs the take. By default it is "
                    "the take's own."),
         .section = Section::Scene},
        {.name = "body-stature",
         .label = tr("Its stature"),
         .help = tr("The height to give a skeleton whose file has no usable unit."),
         .unit = "m",
         .allowed = {.from = 0.1, .to = 10},
         .section = Section::Scene,
         .applies = withBody},
        {.name = "body-joint",
         .kind = Kind::Assignments,
         .label = tr("Its joints"),
         .help = tr("Says which bone of the other skeleton a joint is, where its name is not "
                    "known."),
         .placeholder = "JOINT=NAME",
         .section = Section::Import,
         .applies = withBody},
        {.name = "script",
         .kind = Kind::File,
         .label = tr("Contact script"),
         .help = tr("The contacts to keep. By default they are found in the take."),
         .section = Section::Scene},
        {.name = "easing",
         .label = tr("Easing time"),
         .help = tr("How gradually the body adapts before and after a contact. A longer time is "
                    "smoother, and keeps it away from the source's pose for longer."),
         .initial = retarget::RetargetSettings().easingS,
         .unit = "s",
         .allowed = {.from = 0.01, .to = 0.3},
         .slider = Range{0.01, 0.3},
         .section = Section::Advanced},
        {.name = "strict",
         .kind = Kind::Flag,
         .label = tr("Fail on any fault"),
         .help = tr("The exit status is 1 if the script has audit findings, or a contact cannot "
                    "be reached."),
         .section = Section::Advanced,
         .applies = [](const Settings& now) { return now.flag("strict"); }}};
}

}  // namespace

std::vector<Setting> retargetSettings() {
    std::vector<Setting> settings = bodySettings();
    for (const auto& more : {scriptSettings(), takeSettings(), importSettings()}) {
        for (Setting setting : more) {
            // Here the body is the subject, and how contacts are found is a detail.
            if (setting.section == Setting::Section::Method) {
                setting.section = Setting::Section::Advanced;
            }
            settings.push_back(std::move(setting));
        }
    }
    return settings;
}

retarget::Scales scalesOf(const Settings& settings) {
    std::map<std::string, double> factors;
    for (const char* part : {"arms", "legs", "trunk"}) {
        factors[part] = settings.number(part);
    }
    Settings entries;
    std::istringstream text(settings.text("scale"));
    for (std::string entry; std::getline(text >> std::ws, entry, ',');) {
        entries.append("scale", entry);
    }
    for (const auto& [part, factor] : entries.numberAssignments("scale")) {
        if (!factors.contains(part) || !allowedScale.contains(factor)) {
            throw UsageError(tr("--scale takes arms, legs and trunk, each from %1 to %2, as in "
                                "arms=0.9,legs=0.95.")
                                 .arg(allowedScale.from)
                                 .arg(allowedScale.to));
        }
        if (factors[part] != 1) {
            throw UsageError(tr("Give --%1 or --scale %1=…, not both.").arg(part));
        }
        factors[part] = factor;
    }
    return {.arms = factors["arms"], .legs = factors["legs"], .trunk = factors["trunk"]};
}

Settings bodyFileSettings(const Settings& settings) {
    Settings renamed;
    renamed.set("stature", settings.value("body-stature"));
    renamed.set("joint", settings.value("body-joint"));
    return renamed;
}

}  // namespace tactus::app
