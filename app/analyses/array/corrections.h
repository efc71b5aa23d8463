#pragma once

#include <string>
#include <vector>

#include "analysis/layout/settings.h"
#include "analysis/sensors/result.h"

// The entries of --correct. A sensor is named by its header, and a pulse by any time at which it
// is on the array. Whatever reads them throws UsageError on an entry of another form.
namespace tactus::app::array {

std::string sensorRejection(const std::string& name);
std::string pulseRejection(double time);
std::string pulseNote(double time, const std::string& note);

std::vector<std::size_t> rejectedColumns(const Settings& settings,
                                         const std::vector<std::string>& names);

struct CorrectedPulses {
    std::vector<sensors::Pulse> kept;
    std::vector<std::string> notes;  ///< one for each that is kept
    std::vector<double> rejected;    ///< their times
    std::vector<Text> warnings;      ///< of entries that name no pulse
};

CorrectedPulses correctedPulses(const Settings& settings,
                                const std::vector<sensors::Pulse>& pulses);

/// Takes the rejections of pulses, or of one sensor, out of the settings.
void restorePulses(Settings& settings);
void restoreSensor(Settings& settings, const std::string& name);

}  // namespace tactus::app::array
