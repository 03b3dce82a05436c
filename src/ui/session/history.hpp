#pragma once

#include <deque>

#include "ui/session/document.hpp"

namespace puddle::ui {

// Undo and redo, by keeping whole documents. No edit has to announce itself: whatever has changed
// when the hand comes to rest is one step. Recorded input is no part of it.
class History {
 public:
  // Forgets all, and starts from this.
  void reset(const Document& document);
  // Makes a step if the document differs from the last one, and says whether it did.
  bool commit(const Document& document);

  bool canUndo() const { return at_ > 0; }
  bool canRedo() const { return at_ + 1 < steps_.size(); }
  void undo(Document& document);
  void redo(Document& document);

  // Whether the last step differs from what was last opened or saved.
  bool unsaved() const;
  void markSaved(const Document& document);

 private:
  void restore(Document& document) const;
  std::size_t maskBytes() const;

  std::deque<Document> steps_;
  std::size_t at_ = 0;
  Document saved_;
};

}  // namespace puddle::ui
