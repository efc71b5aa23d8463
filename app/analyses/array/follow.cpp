#include <nlohmann/json.hpp>
#include <ostream>

#include "analysis/core/error.h"
#include "analysis/sensors/follower.h"
#include "app/analyses/array/settings.h"
#include "app/analyses/array/study.h"
#include "app/analyses/import_settings.h"
#include "app/analyses/time_range.h"
#include "io/project/settings_json.h"
#include "io/table/channel_stream.h"

namespace tactus::app::array {

void follow(const Settings& settings, std::istream& rows, std::ostream& lines) {
    if (settings.has("make")) {
        throw UsageError(
            tr("--follow reads standard input, so it cannot be combined with --make."));
    }
    io::ChannelStream stream(rows, "-", importOptionsOf(settings));
    const SensorLine line = sensorLineOf(stream.header(), settings);
    const sensors::ArraySettings method = methodOf(settings, line.names);
    const Range range = timeRangeOf(settings);
    sensors::Follower follower(line.substrate, method, line.names.size());
    const auto print = [&](const std::vector<sensors::Pulse>& pulses) {
        for (const sensors::Pulse& pulse : pulses) {
            lines << io::jsonText(pulseJson(pulse, line, method.method)) << '\n' << std::flush;
        }
    };
    while (lines && stream.next() && stream.time() <= range.to) {
        if (stream.time() >= range.from) {
            print(follower.step(stream.time(), stream.values()));
        }
    }
    print(follower.finish());
}

}  // namespace tactus::app::array
