// A review's evaluation of a position as the database holds it.
#pragma once

#include "study/Evaluation.h"

#include <QJsonObject>

namespace gameverse {

QJsonObject jsonOf(const Evaluation &evaluation);
/// It leaves out what makes no sense. Its moves are not checked.
Evaluation evaluationIn(const QJsonValue &object);

} // namespace gameverse
