ticket-copy = Copiar meu bilhete
ticket-share = Enviar meu bilhete
ticket-yours = Este é o seu bilhete
ticket-none = Seu jogador não cabe num bilhete. Entregue o arquivo dele.
ticket-not-made = Não deu para fazer o bilhete. { $reason }
ticket-long = Este bilhete é longo, e um chat pode cortá-lo. Se puder, entregue o arquivo.
ticket-copied = Copiado! Agora é só colar.
ticket-copy-by-hand = Este navegador não deixa a página copiar. Toque no bilhete e segure, ou clique nele com o botão direito, e escolha “Copiar”.
hand-in-as-a-file = Ou entregue um arquivo
hand-in-share-file = Enviar { $file }
hand-in-shared = Enviado.
hand-in-not-shared = Não deu para enviar. Copie seu bilhete ou salve o arquivo.

tickets-label = Bilhetes
tickets-hint = Cole uma conversa, ou qualquer texto com os bilhetes da turma. Também dá para digitar um bilhete curto.
tickets-unread = Bilhetes que não dá para ler
ticket-damaged = “{ $ticket }” está incompleto ou mal digitado. Confira o começo, o nome e os números, ou peça o arquivo.
ticket-unknown = “{ $ticket }” está mal digitado ou vem de uma página mais nova que esta.
ticket-too-large = “{ $ticket }” ficou de fora: o jogador passa de { $most } bytes.
tickets-too-much = É coisa demais, então nenhum bilhete foi lido. Os limites são { $characters } caracteres, { $tickets } bilhetes e { $megabytes } MB de jogadores.
tickets-last-plays = { $name } tem { $count } bilhetes diferentes. Vale o último.
tickets-keep-earlier = Incluir os bilhetes anteriores, como quando dois alunos têm o mesmo nome
hand-ins-both-play = { $one } e { $file } são jogadores diferentes, e os dois jogam. Se forem da mesma pessoa, remova um.
league-names-here = Nomes neste navegador

zip-too-large = { $file } passa de { $megabytes } MB. Extraia-o você e traga a pasta para o torneio.
zip-unpacks-too-large = { $file } passa de { $megabytes } MB depois de extraído. Faça um ZIP só com os jogadores.
zip-too-many = { $file } tem mais de { $most } arquivos e pastas. Faça um ZIP só com os jogadores.
zip-unreadable = Não dá para extrair { $file }. Ele pode estar danificado ou ter senha. Baixe-o de novo ou extraia-o você.

left-out-ticket = contém um bilhete, que só a página lê. Cole o texto em “Bilhetes”, no Torneio da página
hand-ins-merged = { $file } chegou { $count } vezes com o mesmo nome e o mesmo jogador, e joga uma vez só. Se forem pessoas diferentes, peça um nome diferente a cada uma.
work-no-room = Este navegador não tem espaço para { $file }. O trabalho que estava aqui continua igual.
work-not-all-kept = { $text } Mas este navegador não conseguiu guardar tudo, e uma parte se perde ao recarregar. Guarde o arquivo.
