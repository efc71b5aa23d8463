#include "app/window/document_view.h"

#include <QSplitter>
#include <QVBoxLayout>

#include "app/window/settings_header.h"
#include "app/window/video_panel.h"
#include "widgets/language.h"
#include "widgets/settings/settings_panel.h"

namespace tactus::app {
namespace {

using Panel = layout::Figure::Panel;

QStringList qtStrings(const std::vector<std::string>& strings) {
    QStringList list;
    std::ranges::transform(strings, std::back_inserter(list), QString::fromStdString);
    return list;
}

}  // namespace

DocumentView::DocumentView(const Context& context, Workspace::DocumentPointer document)
    : context_(context),
      document_(std::move(document)),
      player_(document_->view(), context.workspace.jobs()),
      results_(new widgets::ResultPanel(document_->view(), this)),
      settings_(new widgets::SettingsPanel(document_->request().analysis->settings, this)),
      videos_(new VideoPanel(document_->view(), context.workspace.jobs(), this)) {
    space_ =
        newSplitter("space", Qt::Vertical, {500, 500}, {videos_, newFigurePanel(Panel::Scene)});
    QWidget* figures =
        newSplitter("figures", Qt::Horizontal, {420, 580}, {space_, newFigurePanel(Panel::Time)});
    outcome_ = newSplitter("outcome", Qt::Vertical, {670, 330}, {figures, results_});
    QSplitter* whole =
        newSplitter("settings", Qt::Horizontal, {840, 270}, {outcome_, newSettingsColumn()});
    whole->setStretchFactor(0, 1);
    auto* fill = new QVBoxLayout(this);
    fill->setContentsMargins({});
    fill->addWidget(whole);

    using widgets::SharedView;
    SharedView* view = &document_->view();
    connect(view, &SharedView::edited, this, &DocumentView::apply);
    connect(view, &SharedView::gestureEnded, document_.get(), &Document::endDrag,
            Qt::UniqueConnection);
    connect(view, &SharedView::awaitingLineChanged, this, &DocumentView::explainLineDrawing);
    connect(settings_, &widgets::SettingsPanel::edited, this, &DocumentView::apply);
    connect(settings_, &widgets::SettingsPanel::gestureEnded, document_.get(), &Document::endDrag);
    connect(document_.get(), &Document::finished, this, &DocumentView::showOutcome);
    connect(document_.get(), &Document::requestChanged, this,
            [this] { settings_->showSettings(document_->request().settings); });
    connect(&player_, &Player::soundFailed, this, [this](const QString& reason) {
        context_.notices.post({.id = "sound", .text = reason});
    });
    settings_->showSettings(document_->request().settings);
    showOutcome();
}

DocumentView::~DocumentView() {
    // The views refer to the document, which may go with this object's members.
    settings_->disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

std::vector<widgets::FigureView*> DocumentView::figureViews() const {
    std::vector<widgets::FigureView*> all;
    for (const widgets::FigurePanel* panel : panels_) {
        std::ranges::copy(panel->figureViews(), std::back_inserter(all));
    }
    return all;
}

void DocumentView::apply(const widgets::Edit& edit) {
    // A control may commit its text as it loses the focus to another document.
    if (context_.workspace.current() == document_) {
        context_.attempt([&] { context_.workspace.edit(document_, edit); });
    }
}

QSplitter* DocumentView::newSplitter(const char* name, Qt::Orientation orientation,
                                     const std::vector<int>& usualSizes,
                                     const std::vector<QWidget*>& parts) {
    auto* splitter = new QSplitter(orientation, this);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts) {
        splitter->addWidget(part);
    }
    auto& saved = context_.workspace.panelSizes;
    const std::vector<int>& sizes = saved.contains(name) ? saved[name] : usualSizes;
    splitter->setSizes({sizes.begin(), sizes.end()});
    connect(splitter, &QSplitter::splitterMoved, this, [&saved, name, splitter] {
        const QList<int> moved = splitter->sizes();
        saved[name] = {moved.begin(), moved.end()};
    });
    return splitter;
}

QWidget* DocumentView::newFigurePanel(Panel panel) {
    return panels_.emplace_back(new widgets::FigurePanel(document_->view(), panel, this));
}

QWidget* DocumentView::newSettingsColumn() {
    auto* top = new QWidget(this);
    auto* column = new QVBoxLayout(top);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* header = new SettingsHeader(context_, document_);
    connect(header, &SettingsHeader::edited, this, &DocumentView::apply);
    column->addWidget(header);
    column->addWidget(settings_);
    return newSplitter("side", Qt::Vertical, {720, 280}, {top, newFigurePanel(Panel::Side)});
}

void DocumentView::showOutcome() {
    for (const auto& [setting, offered] : document_->suggestions()) {
        settings_->suggest(setting, qtStrings(offered.names), qtStrings(offered.values));
    }
    space_->setHidden(videos_->isHidden() && panels_.front()->isHidden());
    if (document_->failure() && !document_->result()) {
        settings_->unfoldAll();
    }
    // What is still on show after a failure belongs to earlier settings.
    outcome_->setEnabled(!document_->failure());
}

void DocumentView::explainLineDrawing() {
    widgets::SharedView& view = document_->view();
    if (const auto& action = view.actionAwaitingLine()) {
        context_.notices.post(
            {.id = "line", .text = widgets::shown(action->prompt) + ' ' + tr("Esc cancels.")});
    } else {
        context_.notices.dismiss("line");
    }
}

}  // namespace tactus::app
