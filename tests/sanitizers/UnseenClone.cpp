// Hides from ThreadSanitizer the clone() by which QProcess starts a program. It is preloaded.
//
// The child shares our memory until it runs the program. The sanitizer would mark that memory as
// a forked child's, and then end this process when it next starts a thread.
namespace gameverse::cloning {

using Child = int (*)(void *);

// The C library's other name for it, which the sanitizer does not intercept.
int cloneInLibc(Child child, void *stack, int flags, void *argument, ...) asm("__clone");

int clone(Child child, void *stack, int flags, void *argument, int *parentId, void *storage,
          int *childId) asm("clone");

int clone(Child child, void *stack, int flags, void *argument, int *parentId, void *storage,
          int *childId)
{
    return cloneInLibc(child, stack, flags, argument, parentId, storage, childId);
}

} // namespace gameverse::cloning
