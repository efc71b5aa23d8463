#include "analysis/contacts/script.h"

#include <algorithm>
#include <array>

namespace tactus::contacts {
namespace {

template <std::size_t count>
using Words = std::array<std::string_view, count>;

constexpr Words<5> surfaceWords{"pole", "bar", "floor", "hold", "other"};
constexpr Words<5> typeWords{"pole-grip", "pole-hook", "floor-plant", "floor-drag", "contact"};
constexpr Words<4> heightWords{"low", "hip", "head/shoulder", "overhead"};
constexpr Words<4> sourceWords{"published", "stature", "histogram", "given"};
constexpr Words<6> findingWords{"plant-walks", "drag-lifts",  "chatter",
                                "stale-tail",  "unsupported", "no-contact"};

template <class Enum, std::size_t count>
std::optional<Enum> enumNamed(const Words<count>& words, std::string_view word) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        return std::nullopt;
    }
    return static_cast<Enum>(found - words.begin());
}

}  // namespace

std::string Pairing::name() const {
    return surface == Surface::Other ? effector : effector + '@' + std::string(wordFor(surface));
}

Pairing Pairing::named(std::string_view name) {
    const std::size_t at = name.rfind('@');
    if (at != std::string_view::npos && at > 0) {
        const auto surface = surfaceNamed(name.substr(at + 1));
        if (surface && surface != Surface::Other) {
            return {std::string(name.substr(0, at)), *surface};
        }
    }
    return {std::string(name), Surface::Other};
}

std::vector<Range> Span::stretches(Range whole) const {
    if (wraps) {
        return {{t0, whole.to}, {whole.from, t1}};
    }
    return {{t0, t1}};
}

double Span::duration(Range whole) const {
    return t1 - t0 + (wraps ? whole.length() : 0);
}

const Rod* Script::rodOf(Surface surface) const {
    if (surface == Surface::Pole && props.pole) {
        return &*props.pole;
    }
    return surface == Surface::Bar && props.bar ? &*props.bar : nullptr;
}

std::string_view wordFor(Surface surface) {
    return surfaceWords.at(static_cast<std::size_t>(surface));
}

std::string_view wordFor(ContactType type) {
    return typeWords.at(static_cast<std::size_t>(type));
}

std::string_view wordFor(HeightRel height) {
    return heightWords.at(static_cast<std::size_t>(height));
}

std::string_view wordFor(Trigger::Source source) {
    return sourceWords.at(static_cast<std::size_t>(source));
}

std::string_view wordFor(Finding::Kind kind) {
    return findingWords.at(static_cast<std::size_t>(kind));
}

std::optional<Surface> surfaceNamed(std::string_view word) {
    return enumNamed<Surface>(surfaceWords, word);
}

std::optional<ContactType> contactTypeNamed(std::string_view word) {
    return enumNamed<ContactType>(typeWords, word);
}

bool isPossibleOn(Surface surface, ContactType type) {
    switch (type) {
        case ContactType::PoleGrip:
        case ContactType::PoleHook:
            return surface == Surface::Pole || surface == Surface::Bar;
        case ContactType::FloorPlant:
        case ContactType::FloorDrag:
            return surface == Surface::Floor;
        case ContactType::Contact:
            break;
    }
    return true;
}

}  // namespace tactus::contacts
