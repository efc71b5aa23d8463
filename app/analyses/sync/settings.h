#pragma once

#include <string>
#include <vector>

#include "app/analyses/sync/result.h"

namespace tactus::app {

std::vector<Setting> syncSettings();

sound::BandSettings bandSettingsOf(const Settings& settings);

/// Corrections of files that are not open are left out, with a warning.
sound::TimelineSettings timelineSettingsOf(const Settings& settings, const SyncInputs& inputs,
                                           std::vector<Text>& warnings);

/// With the positions of --geometry.
sound::Scene sceneOf(const Settings& settings, const SyncInputs& inputs,
                     std::vector<Text>& warnings);

/// An entry of --correct, such as "move a.wav@1.25 -> b.wav@2.5".
std::string correctionEntry(const sound::Correction& correction,
                            const std::vector<std::string>& names);

}  // namespace tactus::app
