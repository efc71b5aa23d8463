#include "app/analyses/info/info.h"

#include <nlohmann/json.hpp>

#include "app/analyses/import_settings.h"
#include "app/analyses/info/description.h"

namespace tactus::app {
namespace {

class InfoOutcome : public Outcome {
public:
    explicit InfoOutcome(FileContents contents) : contents_(std::move(contents)) {}

    [[nodiscard]] Json document() const override { return infoDocument(contents_); }
    [[nodiscard]] layout::Layout layOut(const layout::View& /*view*/,
                                        const Progress& /*progress*/) const override {
        return infoLayout(contents_);
    }
    [[nodiscard]] std::vector<Text> warnings() const override { return contents_.source.warnings; }

private:
    FileContents contents_;
};

/// Every setting changes the reading, so there is no stage to keep.
class InfoSession : public Session {
public:
    explicit InfoSession(std::filesystem::path file) : file_(std::move(file)) {}

    std::shared_ptr<const Outcome> run(const Settings& settings,
                                       const Progress& progress) override {
        return std::make_shared<InfoOutcome>(
            contentsOf(file_, importOptionsOf(settings), progress));
    }

private:
    std::filesystem::path file_;
};

}  // namespace

Analysis infoAnalysis() {
    return {
        .command = "info",
        .title = tr("File contents"),
        .summary = tr("Shows what a file holds, and how it was understood."),
        .settings = importSettings(),
        .suits = [](const std::filesystem::path&) { return Suitability::No; },
        .open = [](const Paths& files) { return std::make_unique<InfoSession>(files.front()); }};
}

}  // namespace tactus::app
