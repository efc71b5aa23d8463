#include "analysis/core/error.h"
#include "app/analyses/retarget/run.h"
#include "app/analyses/retarget/settings.h"
#include "app/analyses/take/take_reader.h"
#include "io/script/style_file.h"

namespace tactus::app {
namespace {

class RetargetSession : public Session {
public:
    explicit RetargetSession(const std::filesystem::path& file) : file_(file), reader_(file) {}

    std::shared_ptr<const Outcome> run(const Settings& settings,
                                       const Progress& progress) override {
        const retarget::Scales scales = scalesOf(settings);
        const auto take = readTake(settings, progress.part(0, 0.1));
        const std::string scriptFile = settings.text("script");
        Settings key = settings;
        for (const char* name : {"arms", "legs", "trunk", "scale", "easing", "strict", "body",
                                 "body-joint", "body-stature"}) {
            key.set(name, {});
        }
        const auto scripted = scripted_.get(key, [&] {
            return scriptStages_.run(*take, takeKey(settings), settings,
                                     scriptFile.empty()
                                         ? std::nullopt
                                         : std::optional<std::filesystem::path>(scriptFile),
                                     progress.part(0.1, 0.15));
        });
        const auto source = *source_.get(
            key, [&] { return retarget::sourceOf(*scripted->take, progress.part(0.15, 0.17)); });

        RetargetRun run{.source = *scripted,
                        .assumptions = take->assumptions,
                        .warnings = take->source.warnings,
                        .strict = settings.flag("strict")};
        for (const auto& more : {scripted->warnings, source->warnings}) {
            run.warnings.insert(run.warnings.end(), more.begin(), more.end());
        }
        const auto [skeleton, isOwn] =
            chooseSkeleton(settings, *source, run, progress.part(0.17, 0.2));
        run.result = retarget::retarget(
            std::make_shared<retarget::Body>(source, skeleton, isOwn, scales, scripted->script),
            scripted->script, {.easingS = settings.number("easing")}, progress.part(0.2, 1));
        return retargetOutcome(std::move(run));
    }

    [[nodiscard]] std::map<std::string, Suggestions> suggestions() const override {
        std::map<std::string, Suggestions> offered = reader_.suggestions();
        if (bodyReader_) {
            offered["body-joint"] = bodyReader_->suggestions()["joint"];
        }
        return offered;
    }

private:
    std::shared_ptr<const contacts::Take> readTake(const Settings& settings,
                                                   const Progress& progress) {
        if (!io::isStyleFile(file_)) {
            capture_ = reader_.capture(settings, progress);
            return reader_.take(settings, progress);
        }
        return styled_.get({}, [&] {
            const auto [style, placement] = io::readStyle(file_, progress);
            return takeOf(style, placement);
        });
    }

    /// With whether the skeleton's own motion is the source's.
    std::pair<retarget::Skeleton, bool> chooseSkeleton(const Settings& settings,
                                                       const retarget::Source& source,
                                                       RetargetRun& run, const Progress& progress) {
        if (!settings.text("body").empty()) {
            return {otherSkeleton(settings, run, progress), false};
        }
        if (const auto own =
                capture_ ? retarget::skeletonOf(*capture_, *run.source.take) : std::nullopt) {
            return {*own, true};
        }
        return {retarget::plainSkeletonOf(source, progress), false};
    }

    retarget::Skeleton otherSkeleton(const Settings& settings, RetargetRun& run,
                                     const Progress& progress) {
        const std::filesystem::path file = settings.text("body");
        if (!bodyReader_ || file != bodyFile_) {
            bodyReader_.emplace(file);
            bodyFile_ = file;
        }
        try {
            const Settings own = bodyFileSettings(settings);
            const auto capture = bodyReader_->capture(own, progress);
            const auto take = bodyReader_->take(own, progress);
            run.assumptions.push_back(
                tr("The skeleton of %1 is taken to be %2 m tall (--body-stature).")
                    .arg(file.filename().string())
                    .arg(Text::fixed(take->statureM, 2)));
            if (capture->rig) {
                return retarget::requiredSkeletonOf(*capture, *take);
            }
            return retarget::plainSkeletonOf(*retarget::sourceOf(*take, progress), progress);
        } catch (const InputError& error) {
            throw error.namesFile() ? error : InputError(file, error.text());
        }
    }

    std::filesystem::path file_;
    TakeReader reader_;
    std::shared_ptr<const Capture> capture_;  ///< null for a style file
    Stage<contacts::Take> styled_;
    ScriptStages scriptStages_;
    Stage<ScriptedTake> scripted_;
    Stage<std::shared_ptr<const retarget::Source>> source_;
    std::filesystem::path bodyFile_;
    std::optional<TakeReader> bodyReader_;
};

}  // namespace

std::unique_ptr<Session> openRetargetSession(const Paths& files) {
    return std::make_unique<RetargetSession>(files.front());
}

}  // namespace tactus::app
