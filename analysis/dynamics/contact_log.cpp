#include "analysis/dynamics/contact_log.h"

#include <algorithm>
#include <tuple>

#include "analysis/dynamics/world.h"

namespace tactus::dynamics {
namespace {

/// Seconds. A shorter break, or a shorter change of outcome, does not start a new row.
constexpr double flicker = 0.05;

std::size_t pairKey(const Exchange& exchange) {
    return exchange.other * limits::bodies + exchange.body;
}

TrueContact contactOf(const Exchange& exchange, double t, ContactOutcome outcome) {
    return {.t = t,
            .body = exchange.body,
            .other = exchange.other,
            .outcome = outcome,
            .slipping = exchange.slipping,
            .point = exchange.point,
            .normal = exchange.normal,
            .normalImpulse = exchange.normalImpulse,
            .frictionImpulse = exchange.frictionImpulse,
            .approach = exchange.approach,
            .departure = exchange.departure};
}

ContactOutcome outcomeOfImpact(const Exchange& impact, double restingSpeed) {
    if (impact.bounced) {
        return ContactOutcome::Bounced;
    }
    if (impact.slipping) {
        return ContactOutcome::Slid;
    }
    return impact.approach > restingSpeed ? ContactOutcome::Stuck : ContactOutcome::Rested;
}

ContactOutcome outcomeOfLoad(const Exchange& load) {
    if (load.slipping) {
        return ContactOutcome::Slid;
    }
    return load.moving ? ContactOutcome::Stuck : ContactOutcome::Rested;
}

void extend(TrueContact& contact, const TrueContact& later) {
    contact.end = later.end;
    contact.normalImpulse += later.normalImpulse;
    contact.frictionImpulse += later.frictionImpulse;
}

}  // namespace

void ContactLog::add(const Stride& stride) {
    if (fullAt_) {
        return;
    }
    for (const Exchange& impact : stride.impacts.exchanges) {
        keep(contactOf(impact, stride.start, outcomeOfImpact(impact, restingSpeed_)));
    }
    for (const Exchange& load : stride.loads) {
        addLoad(load, stride.start, stride.start + stride.duration);
    }
    if (rows_.size() + open_.size() >= mostRows) {
        fullAt_ = stride.start;
    }
}

void ContactLog::addLoad(const Exchange& load, double from, double to) {
    TrueContact now = contactOf(load, from, outcomeOfLoad(load));
    now.end = to;
    const auto found = open_.find(pairKey(load));
    if (found == open_.end()) {
        open_.emplace(pairKey(load), Lasting{now});
        return;
    }
    auto& [settled, candidate] = found->second;
    if (from - *candidate.value_or(settled).end > flicker) {
        close(found->second);
        found->second = {now};
        return;
    }
    if (candidate && candidate->outcome != now.outcome) {
        extend(settled, *candidate);
        candidate.reset();
    }
    if (candidate) {
        extend(*candidate, now);
    } else if (now.outcome == settled.outcome) {
        extend(settled, now);
    } else {
        candidate = now;
    }
    if (candidate && to - candidate->t > flicker) {
        if (*settled.end - settled.t > flicker || settled.approach > restingSpeed_) {
            keep(settled);
            settled = *candidate;
        } else {  // the solver was only finding the load
            extend(settled, *candidate);
            settled.outcome = candidate->outcome;
            settled.slipping = candidate->slipping;
        }
        candidate.reset();
    }
}

void ContactLog::close(const Lasting& lasting) {
    TrueContact whole = lasting.settled;
    if (lasting.candidate) {
        extend(whole, *lasting.candidate);
    }
    keep(whole);
}

void ContactLog::keep(const TrueContact& contact) {
    if (contact.normalImpulse > 0) {
        rows_.push_back(contact);
    }
}

std::vector<TrueContact> ContactLog::finish(double end) {
    for (const auto& [key, lasting] : open_) {
        close(lasting);
    }
    std::erase_if(rows_, [&](const TrueContact& contact) { return contact.t > end; });
    // Impacts of one instant keep the order in which they were passed on.
    std::ranges::stable_sort(rows_, {}, [](const TrueContact& contact) {
        return std::tuple(contact.t, contact.end ? contact.body + 1 : 0,
                          contact.end ? contact.other : 0);
    });
    for (TrueContact& contact : rows_) {
        if (contact.end) {
            contact.end = std::min(*contact.end, end);
        }
    }
    return std::move(rows_);
}

}  // namespace tactus::dynamics
