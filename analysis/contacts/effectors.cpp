#include "analysis/contacts/effectors.h"

#include <array>

namespace tactus::contacts {
namespace {

std::string_view wordFor(const Effector& effector) {
    if (effector.part != Effector::Part::Leg) {
        return nameOf(effector.joint());
    }
    return effector.side == Side::Left ? "leftLeg" : "rightLeg";
}

}  // namespace

std::string Effector::name() const {
    return std::string(wordFor(*this));
}

std::optional<Effector> Effector::named(std::string_view name) {
    for (const Part part : {Part::Foot, Part::Hand, Part::Leg, Part::Knee, Part::Hips}) {
        for (const Side side : sides) {
            if (wordFor(Effector{part, side}) == name) {
                return Effector{part, side};
            }
        }
    }
    return std::nullopt;
}

Joint Effector::joint() const {
    switch (part) {
        case Part::Hand:
            return armOf(side).end;
        case Part::Foot:
            return legOf(side).end;
        case Part::Leg:
        case Part::Knee:
            return legOf(side).middle;
        case Part::Hips:
            break;
    }
    return Joint::Hips;
}

bool Effector::isIn(const Take& take) const {
    return take.has(joint()) &&
           (part != Part::Leg || (take.has(legOf(side).root) && take.has(legOf(side).end)));
}

Vector3 Effector::at(const Take& take, std::size_t row, const Rod* rod) const {
    Vector3 position = take.at(joint(), row);
    if (part != Part::Leg || rod == nullptr) {
        return position;
    }
    const Vector3 onThigh = rod->nearestOn(take.at(legOf(side).root, row), position);
    const Vector3 onShin = rod->nearestOn(position, take.at(legOf(side).end, row));
    return rod->distanceTo(onThigh) < rod->distanceTo(onShin) ? onThigh : onShin;
}

ContactType usualTypeOf(const Pairing& pairing) {
    if (pairing.surface == Surface::Floor) {
        return ContactType::FloorPlant;
    }
    const auto effector = Effector::named(pairing.effector);
    if (!effector || !isPossibleOn(pairing.surface, ContactType::PoleGrip)) {
        return ContactType::Contact;
    }
    return effector->part == Effector::Part::Hand ? ContactType::PoleGrip : ContactType::PoleHook;
}

Text effectorLabel(const std::string& effector) {
    const auto known = Effector::named(effector);
    if (!known) {
        return Text::verbatim(effector);
    }
    const bool left = known->side == Side::Left;
    switch (known->part) {
        case Effector::Part::Hand:
            return left ? tr("Left hand") : tr("Right hand");
        case Effector::Part::Leg:
            return left ? tr("Left leg") : tr("Right leg");
        case Effector::Part::Foot:
            return left ? tr("Left foot") : tr("Right foot");
        case Effector::Part::Knee:
            return left ? tr("Left knee") : tr("Right knee");
        case Effector::Part::Hips:
            break;
    }
    return tr("Pelvis");
}

Text labelOf(const Pairing& pairing) {
    Text effector = effectorLabel(pairing.effector);
    switch (pairing.surface) {
        case Surface::Pole:
            return tr("%1, pole").arg(effector);
        case Surface::Bar:
            return tr("%1, bar").arg(effector);
        case Surface::Floor:
            return tr("%1, floor").arg(effector);
        case Surface::Hold:
            return tr("%1, hold").arg(effector);
        case Surface::Other:
            break;
    }
    return effector;
}

}  // namespace tactus::contacts
