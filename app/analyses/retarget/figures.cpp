#include <algorithm>

#include "analysis/contacts/effectors.h"
#include "app/analyses/retarget/run.h"
#include "app/analyses/spans/contact_shapes.h"
#include "app/analyses/take/stick_figure.h"

namespace tactus::app {
namespace {

using layout::Colour;
using layout::Figure;

/// All scenes share one scale, so that a smaller body looks smaller.
Figure performerFigure(const RetargetRun& run, std::string id, Text title, Text page,
                       const contacts::Take& take, bool beside) {
    const auto script = std::make_shared<const contacts::Script>(run.source.script);
    layout::Plot plot = takeScene(take);
    plot.followRadius = std::max(takeScene(*run.source.take).followRadius,
                                 takeScene(run.result.solved.take).followRadius);
    plot.shapes = propShapes(*script);
    plot.animation = [body = plot.animation, take, script](double t) {
        std::vector<layout::Shape> shapes = body(t);
        for (layout::Shape& mark : litContacts(take, *script, t)) {
            mark.label = {};
            shapes.push_back(std::move(mark));
        }
        return shapes;
    };
    return {.id = std::move(id),
            .title = std::move(title),
            .panel = Figure::Panel::Scene,
            .page = std::move(page),
            .beside = beside,
            .content = std::move(plot)};
}

Figure errorFigure(const RetargetRun& run, std::string id, const Text& title, Text page,
                   Series retarget::Errors::*curve, const std::string& unit) {
    const double gain = unit == "mm" ? 1000 : 1;
    const Series& t = run.result.solved.take.t;
    layout::Plot plot{.x = layout::timeAxis(), .y = {.title = tr("Error"), .unit = unit}};
    plot.traces = {{.name = tr("Copied rotations"),
                    .x = t,
                    .y = run.result.copied.errors.*curve,
                    .style = {.colour = Colour::Orange, .dash = layout::Dash::Dashed},
                    .gain = gain},
                   {.name = tr("Solved"),
                    .x = t,
                    .y = run.result.solved.errors.*curve,
                    .style = {.colour = Colour::Blue, .weight = 1.5},
                    .gain = gain}};
    // Without a least height, errors of micrometres would fill the plot.
    constexpr double leastTop = 2 * retarget::toleranceM;
    const double top = std::max({leastTop, worstOf(plot.traces[0].y), worstOf(plot.traces[1].y)});
    plot.y.range = Range{-0.05 * gain * top, 1.05 * gain * top};
    return {.id = std::move(id), .title = title, .page = std::move(page), .content = plot};
}

Figure contactLanes(const RetargetRun& run, Text page) {
    using enum retarget::ContactResult::Status;
    layout::Plot plot{.x = layout::timeAxis()};
    for (const retarget::ContactResult& contact : run.result.contacts) {
        const contacts::Span& span = run.spanOf(contact);
        const Text lane = labelOf(span.pairing);
        const std::size_t index = std::ranges::find(plot.y.lanes, lane) - plot.y.lanes.begin();
        if (index == plot.y.lanes.size()) {
            plot.y.lanes.push_back(lane);
        }
        const layout::Style style{
            .colour = contact.status == Kept    ? Colour::Green
                      : contact.status == Moved ? Colour::Purple
                                                : Colour::Red,
            .dash = contact.status == Kept ? layout::Dash::Solid : layout::Dash::Dashed};
        for (const Range& stretch : span.stretches(run.source.script.time)) {
            plot.intervals.push_back(
                {.lane = index,
                 .x = stretch,
                 .style = style,
                 .label = contact.status == Kept ? Text() : statusLabel(contact.status),
                 .name = statusLabel(contact.status),
                 .key = contactKey(contact)});
        }
    }
    return {.id = "contacts",
            .title = tr("What became of each contact"),
            .page = std::move(page),
            .size = 1.5,
            .content = plot};
}

}  // namespace

std::vector<Figure> retargetFigures(const RetargetRun& run) {
    using retarget::Errors;
    const retarget::Retargeted& result = run.result;
    const Text bodies = tr("Source and result");
    const Text methods = tr("Copied and solved");
    return {
        performerFigure(run, "source", tr("Source"), bodies, *run.source.take, false),
        performerFigure(run, "result", tr("New body"), bodies, result.solved.take, true),
        performerFigure(run, "copied", tr("Copied rotations"), methods, result.copied.take, false),
        performerFigure(run, "solved", tr("Solved"), methods, result.solved.take, true),
        errorFigure(run, "contact-error", tr("Contact error"), tr("Errors"), &Errors::contactM,
                    "mm"),
        errorFigure(run, "penetration", tr("Penetration"), tr("Errors"), &Errors::penetrationM,
                    "mm"),
        errorFigure(run, "style-error", tr("Style error: distance from the copied pose"),
                    tr("Errors"), &Errors::styleM, "mm"),
        contactLanes(run, tr("Contacts")),
        errorFigure(run, "reach-error", tr("Error of the limbs' extension (reachFrac)"),
                    tr("Contacts"), &Errors::reach, "")};
}

}  // namespace tactus::app
