// They are a project of their own, which is built, since programs that run without Jest use them too.
export * from '@wakil/messenger-stand-ins';
