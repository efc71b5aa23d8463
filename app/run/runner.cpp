#include "app/run/runner.h"

#include <future>
#include <utility>

#include "analysis/core/error.h"

namespace tactus::app {

Paths Request::inputs() const {
    Paths all = files;
    for (const Setting& setting : analysis->settings) {
        if (setting.kind == Setting::Kind::File && !settings.text(setting.name).empty()) {
            all.emplace_back(settings.text(setting.name));
        }
    }
    return all;
}

Text Request::title() const {
    if (files.empty()) {
        return analysis->title;
    }
    const std::string first = files.front().filename().string();
    return files.size() == 1 ? Text::verbatim(first)
                             : tr("%1 and %2 more").arg(first).arg(files.size() - 1);
}

Runner::Runner(const Analysis& analysis, Paths files)
    : analysis_(&analysis), files_(std::move(files)) {}

Result Runner::run(const Settings& settings, const Progress& progress) {
    Result result{.request = {analysis_, files_, completed(settings, analysis_->settings)}};
    forgetIfChanged(result.request.inputs());
    const Progress hashing;
    auto records = std::async(progress.threads() > 1 ? std::launch::async : std::launch::deferred,
                              [&] { return recordsOf(result.request.inputs(), hashing); });
    try {
        if (!session_) {
            session_ = analysis_->open(files_);
        }
        result.outcome = session_->run(result.request.settings, progress);
        while (records.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
            progress.check();
        }
    } catch (const InputError& error) {
        hashing.cancel();
        if (error.namesFile() || files_.size() != 1) {
            throw;
        }
        throw InputError(files_.front(), error.text());
    } catch (...) {
        hashing.cancel();
        throw;
    }
    result.inputs = records.get();
    return result;
}

std::map<std::string, Suggestions> Runner::suggestions() const {
    return session_ ? session_->suggestions() : std::map<std::string, Suggestions>();
}

void Runner::forgetIfChanged(const Paths& inputs) {
    for (const auto& input : inputs) {
        std::error_code isGone;  // Then what was read stays usable.
        const std::pair stamp{std::filesystem::file_size(input, isGone),
                              std::filesystem::last_write_time(input, isGone)};
        if (!isGone &&
            std::exchange(stamps_.try_emplace(input, stamp).first->second, stamp) != stamp) {
            records_.erase(input);
            session_.reset();
        }
    }
}

std::vector<io::FileRecord> Runner::recordsOf(const Paths& inputs, const Progress& progress) {
    std::vector<io::FileRecord> records;
    for (const auto& input : inputs) {
        if (!records_.contains(input)) {
            records_.emplace(input, io::recordOf(input, progress));
        }
        records.push_back(records_.at(input));
    }
    return records;
}

Text currentFailure() {
    try {
        throw;
    } catch (const Error& error) {
        return error.text();
    } catch (const std::bad_alloc&) {
        return tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return tr("Unexpected failure: %1").arg(std::string(error.what()));
    }
}

}  // namespace tactus::app
