#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "analysis/contacts/extract.h"
#include "analysis/layout/settings.h"

// Between the settings of scriptSettings() and the values that the extractor takes.
namespace tactus::app {

/// `given` is a script to audit in place of finding spans. Throws UsageError.
contacts::ScriptSettings scriptSettingsOf(const Settings& settings,
                                          const std::optional<contacts::Script>& given);

/// The pole and bar that the settings place. Throws UsageError.
contacts::Props placedProps(const Settings& settings, const contacts::Placement& placement);
/// Whether --pole leaves it to the take.
bool seeksPole(const Settings& settings);

void setBand(Settings& settings, const contacts::Pairing& pairing, contacts::Hysteresis band);
void setBar(Settings& settings, const contacts::Rod& bar, const contacts::Placement& placement);

/// One for each correction that found no span.
std::vector<Text> warningsOf(const contacts::Extraction& extraction);

}  // namespace tactus::app
