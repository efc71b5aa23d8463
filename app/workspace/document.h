#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <optional>

#include "app/run/runner.h"
#include "app/workspace/jobs.h"
#include "io/project/project_file.h"
#include "widgets/figure/shared_view.h"

namespace tactus::app {

/// One item of the project: a request, kept analysed and laid out in the background.
///
/// One job runs at a time. A result that later settings have overtaken is dropped, except while a
/// drag goes on: then each lands in its turn, and the last one is that of the final value.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Request request, Jobs& jobs);
    /// Throws UsageError when this version cannot run the item.
    Document(const io::ProjectItem& saved, Jobs& jobs);

    [[nodiscard]] const Request& request() const { return request_; }
    void setRequest(Request request, bool isDragging);
    void endDrag() { isDragging_ = false; }
    /// Starts the analysis if it has not run or was cancelled. Nothing is read before.
    void analyse();
    void cancel();
    /// Reads the files again.
    void reload();

    [[nodiscard]] widgets::SharedView& view() { return view_; }
    /// The latest that landed, which may be of earlier settings.
    [[nodiscard]] const std::optional<Result>& result() const { return result_; }
    /// Of the present request.
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
    [[nodiscard]] bool isBusy() const { return running_.has_value(); }
    [[nodiscard]] const std::map<std::string, Suggestions>& suggestions() const {
        return suggestions_;
    }
    /// Calls one of the two back once the present request has been analysed.
    void whenCurrent(QObject* receiver, const std::function<void(const Result&)>& use,
                     const std::function<void(const Failure&)>& failed);

    [[nodiscard]] io::ProjectItem projectItem() const;
    /// The hashes of the inputs as last read or, before that, as saved.
    [[nodiscard]] const std::vector<io::FileRecord>& knownInputs() const { return knownInputs_; }

signals:
    void requestChanged();
    /// With a result or a failure.
    void finished();
    void foundInputsChangedSinceSaved();

private:
    struct Attempt;

    [[nodiscard]] layout::View wantedView() const;
    void schedule();
    void start();
    void land(const Attempt& attempt);

    Request request_;
    Jobs& jobs_;
    std::shared_ptr<Runner> runner_;
    widgets::SharedView view_;
    std::optional<Result> result_;
    std::optional<Failure> failure_;
    std::map<std::string, Suggestions> suggestions_;
    std::vector<io::FileRecord> knownInputs_;
    std::optional<Progress> running_;
    QElapsedTimer runningFor_;
    QTimer zoomSettles_;
    bool hasRead_ = false;
    bool isOvertaken_ = false;
    bool isDragging_ = false;
    bool comparesWithSaved_ = false;
};

}  // namespace tactus::app
