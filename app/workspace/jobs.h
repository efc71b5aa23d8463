#pragma once

#include <QObject>
#include <QPointer>
#include <atomic>
#include <functional>
#include <list>
#include <thread>

#include "analysis/core/progress.h"
#include "analysis/core/text.h"

namespace tactus::app {

struct Failure {
    enum class Kind : char { Cancelled, Ambiguous, Other };

    Kind kind = Kind::Other;
    Text text;
};

/// Work for another thread. It owns all that it reads.
struct Job {
    /// What to do with the work's result, back on the window's thread.
    using Landing = std::function<void()>;

    QString label;  ///< for the status bar; without one the job runs unseen, and Cancel spares it
    /// Once this is destroyed, nothing lands, and the job is cancelled unless it must finish.
    QObject* receiver = nullptr;
    std::function<Landing(const Progress&)> work;
    std::function<void(const Failure&)> failed;
    bool mustFinish = false;  ///< it writes a file, so closing waits for it
};

/// The background jobs of one workspace. Each has a thread, so a quick one never waits for a slow
/// one.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// Kept here, so that what a job captures is released on the window's thread.
    struct Running {
        Job job;
        Progress progress;
        QPointer<QObject> receiver;
        QMetaObject::Connection abandoning;
        Job::Landing landing;
        std::atomic<bool> hasEnded = false;
        std::jthread thread;
    };

    Jobs();
    ~Jobs() override;

    /// The handle cancels this job alone.
    Progress start(const Job& job);
    void cancelAll();
    [[nodiscard]] const std::list<Running>& running() const { return running_; }

signals:
    void changed();
    void threadEnded(QPrivateSignal);

private:
    void landOne();

    std::list<Running> running_;
};

}  // namespace tactus::app
