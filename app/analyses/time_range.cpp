#include "app/analyses/time_range.h"

#include "analysis/core/error.h"

namespace tactus::app {

std::vector<Setting> timeRangeSettings() {
    return {{.name = "from",
             .label = tr("Analyse from"),
             .help = tr("Leaves out everything before this time."),
             .section = Setting::Section::Import},
            {.name = "to",
             .label = tr("Analyse to"),
             .help = tr("Leaves out everything after this time."),
             .section = Setting::Section::Import}};
}

Range timeRangeOf(const Settings& settings) {
    const Range range{.from = settings.optionalNumber("from").value_or(Range().from),
                      .to = settings.optionalNumber("to").value_or(Range().to)};
    if (range.from >= range.to) {
        throw UsageError(tr("--from must be earlier than --to."));
    }
    return range;
}

}  // namespace tactus::app
