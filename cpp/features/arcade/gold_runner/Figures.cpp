#include "features/arcade/gold_runner/Figures.h"

#include "features/arcade/gold_runner/Shapes.h"

#include <numbers>

namespace gameverse::gold_runner {
namespace {

struct Limb {
    QPointF joint;
    QPointF end;
};

/// Of each pair, the far limb comes first.
struct Pose {
    QPointF neck{0, -0.14};
    QPointF hip{0, 0.13};
    std::array<Limb, 2> arms{{{{-0.14, 0}, {-0.16, 0.14}}, {{0.14, 0}, {0.17, 0.14}}}};
    std::array<Limb, 2> legs{{{{-0.07, 0.3}, {-0.1, 0.44}}, {{0.09, 0.3}, {0.1, 0.44}}}};

    QPointF head() const { return neck + (neck - hip) * 0.58; }
};

/// Angles are from straight down, and positive to the front.
Limb swung(QPointF root, double length, double angle, double bend)
{
    const QPointF joint = root + QPointF(std::sin(angle), std::cos(angle)) * length;
    return {joint, joint + QPointF(std::sin(angle + bend), std::cos(angle + bend)) * length};
}

/// The side is -1 or 1, and the angle is that side's own place in the cycle.
void poseSide(Pose &pose, Stance stance, double side, double angle)
{
    Limb &arm = pose.arms[side < 0 ? 0 : 1];
    Limb &leg = pose.legs[side < 0 ? 0 : 1];
    const double swing = std::sin(angle);
    switch (stance) {
    case Stance::Stand:
        break;
    case Stance::Run:
        pose.neck.setX(0.07);
        arm = swung(pose.neck + QPointF(0, 0.04), 0.16, -swing * 1.15, 1.4);
        leg = swung(pose.hip, 0.18, 0.25 + swing * 0.85, -0.75 - 0.65 * std::cos(angle));
        break;
    case Stance::Climb:
        arm = {{side * 0.24, -0.12 + swing * 0.07}, {side * 0.26, -0.3 + swing * 0.14}};
        leg = {{side * 0.17, 0.24 - swing * 0.08}, {side * 0.13, 0.37 - swing * 0.1}};
        break;
    case Stance::Hang:
        pose.neck = {0, -0.03};
        pose.hip = {-0.03, 0.22};
        arm = {{side * 0.21, -0.16}, {side * 0.21 + swing * 0.1, -0.39}};
        leg = swung(pose.hip, 0.15, side * 0.25 + swing * 0.5, -0.7);
        break;
    case Stance::Fall:
    case Stance::Struggle:
    case Stance::Cheer:
        arm = {{side * 0.23, -0.2}, {side * 0.32 + swing * 0.06, -0.41}};
        leg = swung(pose.hip, 0.16, side * 0.6 + swing * 0.25, -side * 0.5);
        break;
    case Stance::Dig:
        pose.neck = {0.13, -0.08};
        pose.hip = {-0.02, 0.16};
        arm = swung(pose.neck, 0.16,
                    1.6 + 0.9 * std::cos(side < 0 ? angle : angle - std::numbers::pi), 0.2);
        leg = {{side * 0.14 + 0.03, 0.29}, {side * 0.18, 0.44}};
        break;
    case Stance::Slump:
        pose.neck = {-0.1, 0.14};
        pose.hip = {-0.02, 0.38};
        arm = {{-0.1 + side * 0.15, 0.28}, {-0.1 + side * 0.24, 0.42}};
        leg = {{0.16, 0.36 + side * 0.06}, {0.34, 0.42}};
        break;
    }
}

Pose poseFor(Gait gait)
{
    Pose pose;
    const double angle = 2 * std::numbers::pi * gait.phase;
    poseSide(pose, gait.stance, -1, angle);
    poseSide(pose, gait.stance, 1, angle + std::numbers::pi);
    return pose;
}

void paintBody(QPainter &painter, const Pose &pose, const QColor &color, double girth)
{
    const QPointF shoulder = pose.neck + QPointF(0, 0.04);
    const auto &[farArm, nearArm] = pose.arms;
    const auto &[farLeg, nearLeg] = pose.legs;
    stroke(painter, {farLeg.end, farLeg.joint, pose.hip, nearLeg.joint, nearLeg.end},
           color.darker(118), 0.13);
    stroke(painter, {farArm.end, farArm.joint, shoulder, nearArm.joint, nearArm.end}, color, 0.1);
    stroke(painter, {shoulder + QPointF(0, 0.05), pose.hip - QPointF(0, 0.03)}, color, girth);
}

void paintPick(QPainter &painter, const Palette &palette, const Limb &arm)
{
    const QPointF along = (arm.end - arm.joint) * 2.2;
    const QPointF across(-along.y() * 0.7, along.x() * 0.7);
    const QPointF head = arm.end + along;
    stroke(painter, {arm.end, head}, palette.ladder, 0.06);
    fill(painter,
         {head + across - along * 0.3, head + along * 0.2, head - across - along * 0.3,
          head - along * 0.1},
         palette.ink);
}

} // namespace

void paintRunner(QPainter &painter, const Palette &palette, Gait gait)
{
    const Pose pose = poseFor(gait);
    if (gait.stance == Stance::Dig)
        paintPick(painter, palette, pose.arms.back());
    paintBody(painter, pose, palette.runner, 0.23);
    painter.translate(pose.head());
    paintDisc(painter, {0.01, 0.01}, 0.14, palette.skin);
    fill(painter,
         {{-0.19, -0.01},
          {-0.15, -0.12},
          {-0.09, -0.18},
          {0, -0.2},
          {0.09, -0.18},
          {0.15, -0.12},
          {0.17, -0.06},
          {0.23, -0.05},
          {0.23, -0.01}},
         palette.helmet);
    if (gait.stance == Stance::Climb)
        return;
    painter.fillRect(QRectF(0.06, 0.01, 0.05, 0.06), Qt::black);
    if (!palette.isPlain)
        fill(painter, {{0.15, -0.12}, {0.95, -0.32}, {0.95, 0.16}},
             solo::faded(palette.gold, 0.14));
    paintDisc(painter, {0.15, -0.12}, 0.055, palette.gold);
}

/// He is broad and horned, so that it is not only his colour that tells him from the runner.
void paintGuard(QPainter &painter, const Palette &palette, Gait gait, bool carriesGold)
{
    const Pose pose = poseFor(gait);
    paintBody(painter, pose, palette.guard, 0.35);
    if (carriesGold) {
        painter.save();
        painter.translate(pose.hip + QPointF(0.2, -0.2));
        painter.scale(0.66, 0.66);
        paintGold(painter, palette, {});
        painter.restore();
    }
    painter.translate(pose.head());
    fill(painter,
         {{-0.16, 0.14},
          {-0.17, -0.04},
          {-0.27, -0.11},
          {-0.25, -0.29},
          {-0.17, -0.16},
          {-0.09, -0.13},
          {0, -0.17},
          {0.09, -0.13},
          {0.17, -0.16},
          {0.25, -0.29},
          {0.27, -0.11},
          {0.17, -0.04},
          {0.16, 0.14}},
         palette.guard);
    if (gait.stance == Stance::Climb)
        return;
    painter.fillRect(QRectF(-0.08, -0.05, 0.24, 0.11), Qt::black);
    for (const double eye : {-0.03, 0.08})
        painter.fillRect(QRectF(eye, -0.025, 0.055, 0.06), Qt::white);
}

void paintGold(QPainter &painter, const Palette &palette, QPointF centre)
{
    painter.translate(centre);
    fill(painter,
         {{-0.44, 0.5},
          {-0.35, 0.18},
          {-0.25, 0.18},
          {-0.17, -0.07},
          {0.17, -0.07},
          {0.25, 0.18},
          {0.35, 0.18},
          {0.44, 0.5}},
         palette.goldEdge);
    for (const QPointF ingot : {QPointF(-0.2, 0.46), QPointF(0.2, 0.46), QPointF(0, 0.2)}) {
        fill(painter,
             {ingot + QPointF(-0.18, 0), ingot + QPointF(-0.12, -0.22),
              ingot + QPointF(0.12, -0.22), ingot + QPointF(0.18, 0)},
             palette.gold);
        painter.fillRect(QRectF(ingot.x() - 0.11, ingot.y() - 0.22, 0.22, 0.06), palette.goldShine);
    }
    painter.translate(-centre);
}

void paintSparkle(QPainter &painter, QPointF centre, double radius, const QColor &color)
{
    const double waist = radius / 4;
    fill(painter,
         {centre + QPointF(0, -radius), centre + QPointF(waist, -waist),
          centre + QPointF(radius, 0), centre + QPointF(waist, waist), centre + QPointF(0, radius),
          centre + QPointF(-waist, waist), centre + QPointF(-radius, 0),
          centre + QPointF(-waist, -waist)},
         color);
}

} // namespace gameverse::gold_runner
