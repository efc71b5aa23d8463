#include "widgets/figure/shared_view.h"

#include "widgets/language.h"

namespace tactus::widgets {

void SharedView::present(std::shared_ptr<const Presentation> presentation) {
    const auto focusBefore = focus();
    presentation_ = std::move(presentation);
    const auto visible = visibleTime();
    if (hasTime() && visible &&
        (visible->from > presentation_->time().to || visible->to < presentation_->time().from)) {
        linkedRanges_.erase(layout::timeLink);
    }
    if (cursor_) {
        setCursor(*cursor_);
    }
    emit presented();
    // A correction may hand the selection to a neighbour, as rejecting an event does.
    const bool hasMovedOn = std::exchange(followsCorrection_, false) && focus() && focusBefore &&
                            focus()->cursor != focusBefore->cursor;
    if ((std::exchange(travelsToFocus_, false) || hasMovedOn) && focus() && !selection_.empty()) {
        if (const auto zoom = focus()->zoom) {
            setVisibleTime(*zoom);
        }
        moveCursorInView(focus()->cursor);
    }
}

std::optional<layout::Focus> SharedView::focus() const {
    return presentation_ ? presentation_->layout().focus : std::nullopt;
}

double SharedView::cursor() const {
    if (cursor_ || !hasTime()) {
        return cursor_.value_or(0);
    }
    return focus() && selection_.empty() ? focus()->cursor : presentation_->time().from;
}

void SharedView::select(const layout::Key& key, bool travel) {
    if (key != selection_) {
        selection_ = key;
        travelsToFocus_ = travel;
        emit selectionChanged();
    }
}

Keys SharedView::lit() const {
    Keys keys{selection_};
    if (presentation_) {
        keys.insert(presentation_->layout().related.begin(), presentation_->layout().related.end());
    }
    keys.erase("");
    return keys;
}

void SharedView::setCursor(double time) {
    cursor_ =
        hasTime() ? std::clamp(time, presentation_->time().from, presentation_->time().to) : time;
    emit cursorMoved();
}

void SharedView::setSecondCursor(std::optional<double> time) {
    secondCursor_ = time;
    emit cursorMoved();
}

void SharedView::moveCursorInView(double time) {
    setCursor(time);
    if (const auto visible = visibleTime(); visible && !visible->contains(cursor())) {
        const double lead = visible->length() * (cursor() > visible->to ? 0.1 : 0.9);
        setVisibleTime({cursor() - lead, cursor() - lead + visible->length()});
    }
}

QString SharedView::timeText(double time) const {
    const double length = visibleTime().value_or(presentation_->time()).length();
    const int decimals = static_cast<int>(std::clamp(4 - std::ceil(std::log10(length)), 3.0, 7.0));
    return shown(presentation_->layout().inFrames
                     ? tactus::tr("%1 frames").arg(Text::fixed(time, 1))
                     : tactus::tr("%1 s").arg(Text::fixed(time, decimals)));
}

std::optional<Range> SharedView::visibleTime() const {
    const auto found = linkedRanges_.find(layout::timeLink);
    return found == linkedRanges_.end() ? std::nullopt : std::optional(found->second);
}

void SharedView::setVisibleTime(Range time) {
    const Range all = hasTime() ? presentation_->time() : Range();
    if (time.length() >= all.length()) {
        linkedRanges_.erase(layout::timeLink);
    } else {
        const double from = std::max(all.from, std::min(time.from, all.to - time.length()));
        linkedRanges_[layout::timeLink] = {from, from + time.length()};
    }
    emit zoomChanged();
}

void SharedView::zoomTime(double factor) {
    if (hasTime()) {
        const Range time = visibleTime().value_or(presentation_->time());
        const double pivot = time.contains(cursor()) ? cursor() : time.from + (time.length() / 2);
        setVisibleTime(
            {pivot + ((time.from - pivot) / factor), pivot + ((time.to - pivot) / factor)});
    }
}

Look SharedView::lookOf(const layout::Figure& figure, const Theme& theme) const {
    Look look{
        .theme = theme, .lit = lit(), .time = visibleTime().value_or(Range()), .cursor = cursor()};
    if (const auto own = zooms_.find(figure.id); own != zooms_.end()) {
        look.zoom = own->second;
    }
    if (const auto* plot = std::get_if<layout::Plot>(&figure.content)) {
        for (const auto& [axis, range] :
             {std::pair(&plot->x, &look.zoom.x), std::pair(&plot->y, &look.zoom.y)}) {
            if (!axis->link.empty()) {
                const auto linked = linkedRanges_.find(axis->link);
                *range =
                    linked == linkedRanges_.end() ? std::nullopt : std::optional(linked->second);
            }
        }
    }
    return look;
}

void SharedView::setZoom(const layout::Figure& figure, const Zoom& zoom) {
    zooms_[figure.id] = zoom;
    const auto& plot = std::get<layout::Plot>(figure.content);
    for (const auto& [link, range] :
         {std::pair(plot.x.link, zoom.x), std::pair(plot.y.link, zoom.y)}) {
        if (!range) {
            linkedRanges_.erase(link);
        } else if (link == layout::timeLink) {
            setVisibleTime(*range);
        } else if (!link.empty()) {
            linkedRanges_[link] = *range;
        }
    }
    emit zoomChanged();
}

void SharedView::fitAll() {
    linkedRanges_.clear();
    zooms_.clear();
    emit zoomChanged();
}

void SharedView::awaitLineFor(std::optional<layout::Action> action) {
    awaitingLine_ = std::move(action);
    emit awaitingLineChanged();
}

void SharedView::perform(const layout::Action& action, layout::ActionInput input) {
    followsCorrection_ = focus() && focus()->cursor == cursor();
    input.cursor = cursor();
    input.secondCursor = secondCursor_;
    emit edited(
        {.label = shown(action.label),
         .apply = [apply = action.apply, input](Settings& settings) { apply(settings, input); }});
}

}  // namespace tactus::widgets
