#pragma once

#include <QWidget>
#include <functional>
#include <vector>

namespace tactus::widgets {

/// A message that does not interrupt, with the things that the user can do about it.
struct Notice {
    struct Remedy {
        QString label;
        std::function<void()> apply;
    };

    QString id;  ///< a notice replaces the one with its id
    QString text;
    bool isFailure = false;
    std::vector<Remedy> remedies;
};

class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Choosing a remedy dismisses the notice.
    void post(const Notice& notice);
    void dismiss(const QString& id);

private:
    /// Older ones come back as these are dismissed.
    void showNewest();
};

}  // namespace tactus::widgets
