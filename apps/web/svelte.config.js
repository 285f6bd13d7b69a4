// `fragments: 'tree'` builds elements one by one, so the page works under a policy that bans innerHTML.
export default { compilerOptions: { fragments: 'tree' } };
