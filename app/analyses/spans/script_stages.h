#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/contacts/extract.h"
#include "app/analyses/stage.h"

namespace tactus::app {

/// What decides a take's script: --method, --pole, --pole-radius, --bar, --loop, the thresholds,
/// --correct, --from and --to.
std::vector<Setting> scriptSettings();

/// A take, cut to --from and --to, with its audited script.
struct ScriptedTake {
    std::shared_ptr<const contacts::Take> take;
    std::shared_ptr<const contacts::Probes> probes;
    contacts::Script script;
    std::vector<Text> warnings;  ///< corrections that found no span
};

/// The cached stages from a take to its script: the pole, the distances, then the spans.
class ScriptStages {
public:
    /// `takeKey` holds the settings that `take` was made with. With `givenScript`, that file's
    /// spans are measured and audited against the take, in place of finding new ones.
    ScriptedTake run(const contacts::Take& take, const Settings& takeKey, const Settings& settings,
                     const std::optional<std::filesystem::path>& givenScript,
                     const Progress& progress);

private:
    Stage<contacts::Take> cut_;
    Stage<std::optional<contacts::Rod>> pole_;
    Stage<contacts::Probes> probes_;
    std::optional<contacts::Extractor> extractor_;  ///< of the latest probes
};

}  // namespace tactus::app
