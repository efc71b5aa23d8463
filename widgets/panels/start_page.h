#pragma once

#include <QScrollArea>
#include <functional>
#include <vector>

namespace tactus::widgets {

/// What the window shows while nothing is open: how to begin, recent files and the examples.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    struct Link {
        QString id;
        QString title;
        QString description;
        std::function<void()> open;
    };

    struct Card {
        QString icon;
        QString title;
        QString summary;
        std::vector<Link> links;
    };

    StartPage(QAction* open, const std::vector<Card>& examples, QWidget* parent = nullptr);

    void setRecentFiles(const std::vector<Link>& files);

private:
    QWidget* recent_;
};

}  // namespace tactus::widgets
