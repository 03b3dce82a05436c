#include "ui/session/history.hpp"

#include "preset/edits.hpp"

namespace puddle::ui {
namespace {

constexpr std::size_t kMostSteps = 200;
constexpr std::size_t kMostMaskBytes = 48 << 20;

Document withoutRecorded(Document document) {
  copyRecorded(document.preset, Preset());
  return document;
}

bool alike(const Document& a, const Document& b) {
  return a.preset == b.preset && a.masks == b.masks;
}

}  // namespace

void History::reset(const Document& document) {
  steps_ = {withoutRecorded(document)};
  at_ = 0;
}

bool History::commit(const Document& document) {
  Document step = withoutRecorded(document);
  if (!steps_.empty() && alike(step, steps_[at_])) {
    steps_[at_] = std::move(step);  // saving may have given it a name
    return false;
  }
  while (canRedo()) steps_.pop_back();
  steps_.push_back(std::move(step));
  while (steps_.size() > kMostSteps || (steps_.size() > 2 && maskBytes() > kMostMaskBytes)) {
    steps_.pop_front();
  }
  at_ = steps_.size() - 1;
  return true;
}

void History::undo(Document& document) {
  commit(document);
  if (!canUndo()) return;
  --at_;
  restore(document);
}

void History::redo(Document& document) {
  commit(document);
  if (!canRedo()) return;
  ++at_;
  restore(document);
}

bool History::unsaved() const { return !alike(steps_[at_], saved_); }

void History::markSaved(const Document& document) { saved_ = withoutRecorded(document); }

void History::restore(Document& document) const {
  Document step = steps_[at_];
  copyRecorded(step.preset, document.preset);
  if (step.number == document.number) {  // undoing an edit does not take back its file's name
    document.preset = std::move(step.preset);
    document.masks = std::move(step.masks);
  } else {
    document = std::move(step);
  }
}

std::size_t History::maskBytes() const {
  std::set<const Mask*> seen;
  std::size_t bytes = 0;
  for (const Document& step : steps_) {
    for (const auto& [name, mask] : step.masks) {
      if (seen.insert(mask.get()).second) bytes += mask->levels.size();
    }
  }
  return bytes;
}

}  // namespace puddle::ui
