#include "app/analyses/array/corrections.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/core/error.h"

namespace tactus::app::array {
namespace {

constexpr std::string_view rejectSensorWords = "reject sensor ";
constexpr std::string_view rejectPulseWords = "reject pulse ";
constexpr std::string_view notePulseWords = "note pulse ";

/// What follows `words` in each entry that starts with them.
std::vector<std::string> entriesAfter(const Settings& settings, std::string_view words) {
    std::vector<std::string> rests;
    for (const std::string& entry : settings.list("correct")) {
        if (entry.starts_with(words)) {
            rests.push_back(entry.substr(words.size()));
        } else if (!entry.starts_with(rejectSensorWords) && !entry.starts_with(rejectPulseWords) &&
                   !entry.starts_with(notePulseWords)) {
            throw UsageError(tr("A correction is “reject sensor NAME”, “reject pulse T” or “note "
                                "pulse T TEXT”, but got “%1”.")
                                 .arg(entry));
        }
    }
    return rests;
}

std::optional<std::size_t> pulseAt(const std::vector<sensors::Pulse>& pulses,
                                   const std::string& text, std::vector<Text>& warnings) {
    const double time = parseSettingNumber(text, "correct");
    const auto nearest = std::ranges::min_element(
        pulses, {}, [time](const sensors::Pulse& pulse) { return std::abs(pulse.time - time); });
    if (nearest == pulses.end() || !nearest->span.contains(time)) {
        warnings.push_back(tr("A correction names a pulse at %1, and there is none.").arg(text));
        return std::nullopt;
    }
    return nearest - pulses.begin();
}

void removeEntries(Settings& settings, const std::function<bool(const std::string&)>& matches) {
    std::vector<std::string> entries = settings.list("correct");
    std::erase_if(entries, matches);
    settings.set("correct", std::move(entries));
}

}  // namespace

std::string sensorRejection(const std::string& name) {
    return fmt::format("{}{}", rejectSensorWords, name);
}

std::string pulseRejection(double time) {
    return fmt::format("{}{:.6f}", rejectPulseWords, time);
}

std::string pulseNote(double time, const std::string& note) {
    return fmt::format("{}{:.6f} {}", notePulseWords, time, note);
}

std::vector<std::size_t> rejectedColumns(const Settings& settings,
                                         const std::vector<std::string>& names) {
    std::vector<std::size_t> columns;
    for (const std::string& name : entriesAfter(settings, rejectSensorWords)) {
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            throw UsageError(tr("There is no sensor “%1” to reject.").arg(name));
        }
        columns.push_back(found - names.begin());
    }
    return columns;
}

CorrectedPulses correctedPulses(const Settings& settings,
                                const std::vector<sensors::Pulse>& pulses) {
    CorrectedPulses result;
    std::vector<bool> isRejected(pulses.size());
    std::vector<std::string> notes(pulses.size());
    for (const std::string& time : entriesAfter(settings, rejectPulseWords)) {
        if (const auto index = pulseAt(pulses, time, result.warnings)) {
            isRejected[*index] = true;
        }
    }
    for (const std::string& entry : entriesAfter(settings, notePulseWords)) {
        const std::size_t space = entry.find(' ');
        if (const auto index = pulseAt(pulses, entry.substr(0, space), result.warnings)) {
            notes[*index] = space == std::string::npos ? "" : entry.substr(space + 1);
        }
    }
    for (std::size_t i = 0; i < pulses.size(); ++i) {
        if (isRejected[i]) {
            result.rejected.push_back(pulses[i].time);
        } else {
            result.kept.push_back(pulses[i]);
            result.notes.push_back(notes[i]);
        }
    }
    return result;
}

void restorePulses(Settings& settings) {
    removeEntries(settings,
                  [](const std::string& entry) { return entry.starts_with(rejectPulseWords); });
}

void restoreSensor(Settings& settings, const std::string& name) {
    removeEntries(settings,
                  [&](const std::string& entry) { return entry == sensorRejection(name); });
}

}  // namespace tactus::app::array
