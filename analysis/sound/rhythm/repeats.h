#pragma once

#include "analysis/sound/rhythm/course.h"

namespace tactus::sound {

/// Another lag at which the same sounds match, as where music repeats or an echo is loud.
struct Rival {
    double shift = 0;     ///< its lag minus the chosen one
    double strength = 0;  ///< the share that it explains of what the chosen one does
};

/// From the first strength on a rival is listed; from the second it may as well be the truth.
inline constexpr double listedRivalStrength = 0.4;
inline constexpr double ambiguousRivalStrength = 0.85;

/// How much of what a course explains is explained again at another lag. Either recording may be
/// the one that holds the sounds twice.
double strengthOfShift(double shift, const Course& course, const Recording& a, const Recording& b);

/// Where the sound repeats, the best path may jump to another repeat. Such a jump is no edit if the
/// old lag holds nearly as well in most windows after it, and is undone.
void undoJumpsAmongRepeats(Course& course, const Recording& a, const Recording& b);

}  // namespace tactus::sound
