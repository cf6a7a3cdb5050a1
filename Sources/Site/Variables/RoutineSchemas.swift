import Drawing
import HabitCore
import HabitStats
import Liquid

extension Schemas {
  static let routine: Schema<Scoped<RoutineFigures>> = Schema(
    "a routine",
    [
      "name": { $0.item.routine.name.value },
      "kind": { $0.item.routine.kind.rawValue.value },
      "color_class": { ($0.item.routine.color?.className).value },
      "reminder": { ($0.item.routine.reminder?.time.description).value },
      "steps": { routine in .list(routine.item.steps.map { step(routine.scope.scoped($0)) }) },
      "sessions": { $0.item.sessions.count.value },
      "completion": { $0.item.completion.figure },
      "most_skipped": { step($0.item.mostSkipped.map($0.scope.scoped)) },
      "planned_minutes": { $0.item.plannedMinutes.figure },
      "actual_minutes": { $0.item.actualMinutes.figure },
      "mood": { $0.item.mood.figure },
    ])

  static let step: Schema<Scoped<RoutineFigures.StepFigures>> = Schema(
    "a step",
    [
      "name": { $0.item.step.title.value },
      "habit": { $0.scope.value(of: $0.scope.stats.history(of: $0.item.step.habitID)) },
      "planned_minutes": { $0.item.step.minutes.figure },
      "actual_minutes": { $0.item.minutes.figure },
      "done": { $0.item.done.value },
      "skipped": { $0.item.skipped.value },
    ])

  static let task: Schema<Scoped<OneOffTask>> = Schema(
    "a task",
    [
      "name": { $0.item.title.value },
      "units": { $0.item.units.value },
      "habit": { $0.scope.value(of: $0.scope.stats.history(of: $0.item.habitID)) },
      "done": { ($0.item.doneOn == $0.asOf).value },
    ])

  static let planItem: Schema<Scoped<PlanItem>> = Schema(
    "an intention",
    [
      "name": { ($0.item.intention.text ?? $0.item.history?.habit.name).value },
      "habit": { $0.scope.value(of: $0.item.history) },
      "planned": { $0.item.intention.times.value },
      "achieved": { $0.item.achieved.value },
      "done": { $0.item.isMet.value },
    ])
}
