#include "app/analyses/spans/wording.h"

#include <algorithm>

#include "analysis/contacts/effectors.h"

namespace tactus::app {
namespace {

using contacts::ContactType;

Text tallyOf(const contacts::Script& script) {
    std::vector<Text> parts;
    const auto add = [&](ContactType type, const Text& one, const Text& many) {
        if (const auto count = std::ranges::count(script.spans, type, &contacts::Span::type)) {
            parts.push_back(counted(count, one, many));
        }
    };
    add(ContactType::PoleGrip, tr("%1 grip"), tr("%1 grips"));
    add(ContactType::PoleHook, tr("%1 hook"), tr("%1 hooks"));
    add(ContactType::FloorPlant, tr("%1 plant"), tr("%1 plants"));
    add(ContactType::FloorDrag, tr("%1 drag"), tr("%1 drags"));
    add(ContactType::Contact, parts.empty() ? tr("%1 contact") : tr("%1 other contact"),
        parts.empty() ? tr("%1 contacts") : tr("%1 other contacts"));
    return Text::joined(std::move(parts));
}

Text poleNoteOn(const contacts::Rod& pole, const contacts::Placement& placement) {
    const Vector3 base = placement.toOwnAxes(pole.base);
    return tr("The pole was found at (%1, %2, %3) m, to within %4 mm (--pole).")
        .arg(Text::fixed(base.x(), 3))
        .arg(Text::fixed(base.y(), 3))
        .arg(Text::fixed(base.z(), 3))
        .arg(Text::fixed(std::ceil(1000 * pole.baseSigma), 0));
}

}  // namespace

Text answerOf(const contacts::Script& script) {
    const Text length = Text::fixed(script.time.length(), 1);
    const Text found = script.spans.empty() ? tr("No contact in %1 s.").arg(length)
                                            : tr("%1 in %2 s.").arg(tallyOf(script)).arg(length);
    return Text::joined({found, auditVerdictOf(script)}, " ");
}

Text auditVerdictOf(const contacts::Script& script) {
    return script.audit.empty() ? tr("The audit finds nothing wrong.")
                                : counted(script.audit.size(), tr("The audit has %1 finding."),
                                          tr("The audit has %1 findings."));
}

std::vector<Text> notesOn(const SpansResult& result) {
    const contacts::Script& script = result.script;
    const auto touches = [&](contacts::Surface surface) {
        return std::ranges::any_of(script.spans, [&](const contacts::Span& span) {
            return span.pairing.surface == surface;
        });
    };
    if (!result.take) {
        return touches(contacts::Surface::Floor)
                   ? std::vector{tr("Distances alone cannot tell a drag from a plant.")}
                   : std::vector<Text>();
    }
    std::vector<Text> notes = result.take->assumptions;
    if (script.props.pole && !std::isnan(script.props.pole->baseSigma)) {
        notes.push_back(poleNoteOn(*script.props.pole, result.take->placement));
    }
    if (!script.beltVelocity.isZero()) {
        notes.push_back(tr("The ground moves under the feet at %1 m/s, like a treadmill.")
                            .arg(Text::fixed(script.beltVelocity.norm(), 2)));
    }
    if (touches(contacts::Surface::Hold)) {
        notes.push_back(
            tr("Holds are hands and feet that stay put on something that the take "
               "does not show, such as a rung. A bar can be placed (--bar)."));
    }
    return notes;
}

Text labelOf(ContactType type) {
    switch (type) {
        case ContactType::PoleGrip:
            return tr("Grip");
        case ContactType::PoleHook:
            return tr("Hook");
        case ContactType::FloorPlant:
            return tr("Plant");
        case ContactType::FloorDrag:
            return tr("Drag");
        case ContactType::Contact:
            break;
    }
    return tr("Contact");
}

Text labelOf(contacts::HeightRel height) {
    switch (height) {
        case contacts::HeightRel::Overhead:
            return tr("overhead");
        case contacts::HeightRel::HeadShoulder:
            return tr("head or shoulder");
        case contacts::HeightRel::Hip:
            return tr("hip");
        case contacts::HeightRel::Low:
            break;
    }
    return tr("low");
}

Text labelOf(contacts::Finding::Kind kind) {
    using Kind = contacts::Finding::Kind;
    switch (kind) {
        case Kind::PlantWalks:
            return tr("A plant walks");
        case Kind::DragLifts:
            return tr("A drag lifts");
        case Kind::Chatter:
            return tr("Chatter");
        case Kind::StaleTail:
            return tr("A stale end");
        case Kind::Unsupported:
            return tr("No support");
        case Kind::NoContact:
            break;
    }
    return tr("No contact");
}

Text labelOf(contacts::Trigger::Source source) {
    using Source = contacts::Trigger::Source;
    switch (source) {
        case Source::Published:
            return tr("published");
        case Source::Stature:
            return tr("scaled by stature");
        case Source::Histogram:
            return tr("from the histogram");
        case Source::Given:
            break;
    }
    return tr("set by hand");
}

Text bearersLabel(const std::vector<contacts::Pairing>& bearers) {
    std::vector<Text> labels;
    labels.reserve(bearers.size());
    for (const contacts::Pairing& bearer : bearers) {
        labels.push_back(contacts::effectorLabel(bearer.effector));
    }
    return labels.empty() ? tr("In the air") : Text::joined(std::move(labels), " + ");
}

layout::Style lookOf(ContactType type) {
    using layout::Colour;
    using layout::Dash;
    using layout::Marker;
    switch (type) {
        case ContactType::PoleGrip:
            return {Colour::Purple, Dash::Solid, Marker::Dot};
        case ContactType::PoleHook:
            return {Colour::Sky, Dash::Dotted, Marker::Diamond};
        case ContactType::FloorPlant:
            return {Colour::Green, Dash::Solid, Marker::Square};
        case ContactType::FloorDrag:
            return {Colour::Yellow, Dash::Dashed, Marker::Triangle};
        case ContactType::Contact:
            break;
    }
    return {Colour::Blue, Dash::Solid, Marker::Ring};
}

}  // namespace tactus::app
