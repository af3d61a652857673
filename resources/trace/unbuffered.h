/* Makes standard output unbuffered, so that the tracer sees which line printed what.
   It includes no header, and reaches the libraries through assembler names, so that a program may give
   its own globals any name. */

extern void* __stepboard_stdout __asm__("stdout");
extern int __stepboard_setvbuf(void*, char*, int, __SIZE_TYPE__) __asm__("setvbuf");

__attribute__((constructor(101))) static void __stepboard_unbuffer(void) {
    __stepboard_setvbuf(__stepboard_stdout, 0, 2 /* _IONBF */, 0);
}

#ifdef __cplusplus
/* Replaces std::ios_base::sync_with_stdio, so that std::cout always writes through stdout. */
bool __stepboard_stay_in_sync(bool) __asm__("_ZNSt8ios_base15sync_with_stdioEb");
bool __stepboard_stay_in_sync(bool) {
    return true;
}
#endif
