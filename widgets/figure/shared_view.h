#pragma once

#include <QObject>
#include <map>

#include "widgets/edit.h"
#include "widgets/plot/figure_painter.h"

namespace tactus::widgets {

/// What all views of one result share: the presentation, the selection, the time cursors and the
/// zoom. It outlives the views, so that a document looks the same when the user comes back to it.
class SharedView : public QObject {
    Q_OBJECT

public:
    /// Null until there is a result.
    [[nodiscard]] const std::shared_ptr<const Presentation>& presentation() const {
        return presentation_;
    }
    void present(std::shared_ptr<const Presentation> presentation);

    [[nodiscard]] const layout::Key& selection() const { return selection_; }
    /// The cursor and zoom go to the layout's focus, when it comes, if `travel`.
    void select(const layout::Key& key, bool travel = true);
    /// The selection, and what the layout relates to it.
    [[nodiscard]] Keys lit() const;

    [[nodiscard]] bool hasTime() const { return presentation_ && !isEmpty(presentation_->time()); }
    /// Until it is placed: where the layout suggests, or at the start.
    [[nodiscard]] double cursor() const;
    [[nodiscard]] std::optional<double> placedCursor() const { return cursor_; }
    [[nodiscard]] std::optional<double> secondCursor() const { return secondCursor_; }
    void setCursor(double time);
    void setSecondCursor(std::optional<double> time);
    /// Moves the cursor, and the visible range too if the cursor would leave it.
    void moveCursorInView(double time);
    /// A time, or a difference of times, with its unit.
    [[nodiscard]] QString timeText(double time) const;

    [[nodiscard]] std::optional<Range> visibleTime() const;
    void setVisibleTime(Range time);
    void zoomTime(double factor);
    [[nodiscard]] Look lookOf(const layout::Figure& figure, const Theme& theme) const;
    void setZoom(const layout::Figure& figure, const Zoom& zoom);
    void fitAll();

    /// The open tab of each panel; the last is that of the tables.
    [[nodiscard]] int page(std::size_t panel) const { return pages_.at(panel); }
    [[nodiscard]] const std::vector<int>& pages() const { return pages_; }
    void setPage(std::size_t panel, int page) { pages_.at(panel) = page; }
    static constexpr std::size_t tablePanel = 3;

    /// While an action waits for a line, dragging in a plane figure draws one.
    [[nodiscard]] const std::optional<layout::Action>& actionAwaitingLine() const {
        return awaitingLine_;
    }
    void awaitLineFor(std::optional<layout::Action> action);
    /// Asks for the action's edit, with the cursors filled in.
    void perform(const layout::Action& action, layout::ActionInput input = {});

signals:
    void presented();
    void selectionChanged();
    void cursorMoved();
    void zoomChanged();
    void awaitingLineChanged();
    void edited(const tactus::widgets::Edit& edit);
    void gestureEnded();

private:
    [[nodiscard]] std::optional<layout::Focus> focus() const;

    std::shared_ptr<const Presentation> presentation_;
    layout::Key selection_;
    bool travelsToFocus_ = false;
    bool followsCorrection_ = false;
    std::optional<double> cursor_;
    std::optional<double> secondCursor_;
    std::map<std::string, Range> linkedRanges_;
    std::map<std::string, Zoom> zooms_;
    std::vector<int> pages_ = std::vector<int>(tablePanel + 1);
    std::optional<layout::Action> awaitingLine_;
};

}  // namespace tactus::widgets
