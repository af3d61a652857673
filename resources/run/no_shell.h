/* On Windows, the linker sends each call of `system` here, since the judge has no `pause` or `cls`. */
#ifdef __cplusplus
extern "C"
#endif
int __wrap_system(const char* command) {
    return command != 0;
}
